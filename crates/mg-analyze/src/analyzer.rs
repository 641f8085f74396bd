//! Inputs to a diagnosis.

use mg_diagnosis::Diagnosis;
use mg_engine::Question;
use mg_index::{Index, Progress, SavedReport, Settings, catalogue};
use mg_rules::Library;

use crate::{Error, Input, ObjectName, Options, folders};

/// Loaded rules and options, ready for any number of clusters.
pub struct Analyzer {
    library: Library,
    options: Options,
}

impl Analyzer {
    /// Loads and checks the rules. A wrong one is refused here, before any input is opened.
    pub fn new(options: &Options) -> Result<Analyzer, Error> {
        let wrong = |error: mg_rules::RuleError| Error::Rules(error.to_string());
        let load = || mg_rule_files::load_rules(&mg_builtin::RULES, &options.rules);
        let mut library = mg_engine::parallel::with_jobs(options.jobs, load).map_err(wrong)?;
        library.select(&options.only, &options.skip).map_err(wrong)?;
        Ok(Analyzer { library, options: options.clone() })
    }

    /// Diagnoses one cluster from all `inputs`. A saved JSON report is returned as it stands.
    pub fn analyze(&self, inputs: &[Input]) -> Result<Diagnosis, Error> {
        self.analyze_with_progress(inputs, &|_, _| {})
    }

    /// The same, calling `progress` with the bytes read so far and, if it is known, their total.
    pub fn analyze_with_progress(
        &self,
        inputs: &[Input],
        progress: &(dyn Fn(u64, Option<u64>) + Sync),
    ) -> Result<Diagnosis, Error> {
        self.analyze_in_stages(inputs, progress, &|_| {})
    }

    /// The same, calling `after_reading` before it judges, with the number of objects or silences. Only the command uses it.
    #[doc(hidden)]
    pub fn analyze_in_stages(
        &self,
        inputs: &[Input],
        progress: &(dyn Fn(u64, Option<u64>) + Sync),
        after_reading: &dyn Fn(usize),
    ) -> Result<Diagnosis, Error> {
        if inputs.is_empty() {
            return Err(Error::Input("no input was given".to_owned()));
        }
        if inputs.iter().filter(|input| **input == Input::Stdin).count() > 1 {
            return Err(Error::Input("standard input can be read only once".to_owned()));
        }
        let Options { gap, every_gap, jobs, raise_limits, .. } = self.options;
        let report = |now: Progress| progress(now.done, now.total);
        let folders = inputs.iter().filter_map(Input::folder).collect();
        let inputs: Vec<_> = inputs.iter().map(Input::for_index).collect();
        let mut plan = self.library.index_plan(gap);
        let asked = self.options.story_of.as_ref();
        let resource = asked.and_then(|asked| catalogue::find(&asked.kind));
        let asked_kind = resource.map(|resource| (resource.kind.as_str(), None));
        plan.kinds = plan.kinds.into_iter().chain(asked_kind).collect();
        let index = Index::build(&inputs, &Settings::new(jobs, raise_limits, Some(&report)), &plan);
        let index = match index {
            Ok(index) => index,
            Err(mg_index::Error::SavedReports(reports)) => return self.open(&reports, &inputs),
            Err(error) => return Err(Error::Input(error.to_string())),
        };
        let silences = index.logs.iter().map(|log| log.stream.activity.silences.len());
        after_reading(index.objects.count().max(silences.sum()));
        let window = self.options.window(index.gathered.map(|run| run.last.timestamp()))?;
        let question = Question { gap, window, jobs, every_gap };
        let mut diagnosis = mg_engine::diagnose(&self.library, &index, question);
        mg_engine::add_steps(&mut diagnosis, &index, &inputs);
        if let Some(ObjectName { kind, name, namespace }) = asked {
            let story = mg_engine::story(&diagnosis, &index, kind, name, namespace.as_deref());
            diagnosis.story = Some(story.map_err(Error::Options)?);
        }
        folders::list_those_named(folders, &mut diagnosis);
        // Freeing a large index takes a while, and the report need not wait for it.
        drop(std::thread::Builder::new().spawn(move || drop(index)));
        Ok(diagnosis)
    }

    /// Opens a saved report, if it is all that was asked for.
    fn open(
        &self,
        reports: &[SavedReport],
        inputs: &[mg_index::Input],
    ) -> Result<Diagnosis, Error> {
        let (report, Options { jobs, raise_limits, every_gap, .. }) = (&reports[0], &self.options);
        let input = &inputs[report.input];
        if inputs.len() > 1 {
            Err(Error::Input(format!(
                "{input} is a saved report, which cannot be merged with other inputs; try `mg-analyze compare`"
            )))
        } else if reports.len() > 1 {
            Err(Error::Input(format!(
                "{input} holds several saved reports; give one, or each to `mg-analyze compare`"
            )))
        } else if self.options.story_of.is_some() {
            Err(Error::Options(format!(
                "{input} is a saved report: an object's story needs the archive itself"
            )))
        } else if self.options
            != (Options {
                jobs: *jobs,
                raise_limits: *raise_limits,
                every_gap: *every_gap,
                ..Options::default()
            })
        {
            Err(Error::Options(format!(
                "{input} is a saved report: --rules, --only, --skip, --gap, --since and --until need the archive itself"
            )))
        } else {
            Diagnosis::from_json(&report.json)
                .map_err(|error| Error::Input(format!("{input}: {error}")))
        }
    }
}
