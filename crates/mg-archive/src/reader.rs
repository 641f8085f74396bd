//! The reading thread: opens each input, goes through its containers, and hands out the members.

use std::io;
use std::path::PathBuf;

use crate::compression::unpack;
use crate::format::{Container, Format, is_web_page};
use crate::limits::Ingested;
use crate::member::Origin;
use crate::queue::{Feeder, Job};
use crate::run::{Run, ThreadKind};
use crate::source::ByteStream;
use crate::{Cause, Error, Input, directory, parts, paths, tar, zip};

/// No file system makes longer paths.
const PATH_BYTES: usize = 4096;

/// An archive that is being read.
pub(crate) struct Archive<'p> {
    /// What its members' paths start with; empty for an input.
    pub(crate) prefix: &'p str,
    /// Its name in problems.
    pub(crate) name: &'p str,
    /// Layers around its members.
    pub(crate) depth: u32,
}

pub(crate) struct Reader<'q, 'a> {
    pub(crate) run: &'q Run<'q>,
    /// Without one, members are worked on in place.
    feeder: Option<Feeder<'q, 'a>>,
    input: usize,
    /// Entries met in the current input.
    pub(crate) met: u64,
    /// The first loss in the current input, which is its error if nothing is met.
    first_loss: Option<Cause>,
    /// The latest member, which places damage that lies between members.
    latest: String,
    /// Whether the file that is being read is named like a part, so that a cut means a missing part.
    is_split: bool,
}

impl<'q, 'a> Reader<'q, 'a> {
    pub(crate) fn new(run: &'q Run<'q>, feeder: Option<Feeder<'q, 'a>>) -> Self {
        Self {
            run,
            feeder,
            input: 0,
            met: 0,
            first_loss: None,
            latest: String::new(),
            is_split: false,
        }
    }

    pub(crate) fn read(mut self, inputs: &'a [Input]) -> Result<(), Error> {
        let error = |input: &Input, cause| Error::Input { input: input.to_string(), cause };
        // A mistyped last input should not cost the time of reading the first.
        for input in inputs {
            if let Input::Path(path) = input {
                path.metadata().map_err(|failure| error(input, Cause::of_system(&failure)))?;
            }
        }
        let file_of = |input: &Input| match input {
            Input::Path(path) => path.clone(),
            Input::Stdin | Input::Memory(_) => PathBuf::new(),
        };
        for ((index, input), files) in
            parts::join(inputs.iter().enumerate().zip(inputs.iter().map(file_of)))
        {
            if self.run.ledger.budget.exceeded().is_none() {
                (self.input, self.met, self.first_loss) = (index, 0, None);
                self.latest.clear();
                self.read_input(input, &files).map_err(|cause| error(input, cause))?;
            }
        }
        if let Some(feeder) = &mut self.feeder {
            feeder.flush();
        }
        Ok(())
    }

    fn read_input(&mut self, input: &'a Input, files: &[PathBuf]) -> Result<(), Cause> {
        let run = self.run;
        self.is_split = false;
        match input {
            Input::Memory(files) => {
                self.memory(files);
                return Ok(());
            }
            Input::Path(path) if path.is_dir() => directory::read(self, path)?,
            Input::Path(_) => {
                let source = self.open(files)?;
                self.stream(&input.name(), source)?
            }
            Input::Stdin => self.stream(
                &input.name(),
                ByteStream::buffered(Ingested(io::stdin(), &run.ledger.budget)),
            )?,
        }
        if self.met > 0 {
            return Ok(());
        }
        run.ledger.budget.check()?;
        Err(self.first_loss.take().unwrap_or(Cause::Empty))
    }

    /// Opens a file or its parts. Only the first part shows what the whole is.
    fn open(&mut self, files: &[PathBuf]) -> Result<ByteStream<'q>, Cause> {
        let run = self.run;
        let mut source = run.open(files)?;
        self.is_split = files.first().is_some_and(|file| parts::is_part(file));
        if self.is_split
            && matches!(Format::detect(&mut source, "", &run.ledger.budget), Format::File)
        {
            return Err(Cause::PartsMissing);
        }
        Ok(source)
    }

    fn memory(&mut self, files: &'a [(String, Vec<u8>)]) {
        for (name, bytes) in files {
            let Some(path) = self.admit("", name) else { continue };
            let mut source = ByteStream::Bytes(bytes);
            if let Some(origin) = self.sort_out(path, 0, &mut source) {
                self.submit(Job::Bytes(origin, bytes));
            }
        }
    }

    /// Reads an input that is one stream: an archive or a loose file.
    fn stream(&mut self, name: &str, packed: ByteStream<'_>) -> Result<(), Cause> {
        let (mut source, depth) = unpack(packed, 0, &self.run.ledger.budget);
        match Format::of(&mut source, name) {
            Format::Archive(container) => {
                self.archive(container, &mut source, Archive { prefix: "", name, depth })
            }
            Format::Refused(cause) => return Err(cause),
            Format::File if source.peek(1).is_empty() => source.status()?,
            Format::File if is_web_page(source.peek(tar::BLOCK)) => return Err(Cause::WebPage),
            Format::File => {
                self.met += 1;
                let origin = Origin { is_loose: true, ..self.origin(name.to_owned(), depth) };
                self.deliver(origin, ByteStream::new(source.part(u64::MAX)), None);
                // Whether damage is found must not depend on how far ahead of the worker this thread got.
                if let Err(cause) = if depth > 0 { source.drain() } else { source.status() } {
                    self.lose(name, cause);
                }
            }
        }
        Ok(())
    }

    fn archive(&mut self, container: Container, source: &mut ByteStream, mut archive: Archive) {
        let outcome = self.run.ledger.budget.limits.deeper(archive.depth).and_then(|depth| {
            archive.depth = depth;
            match container {
                Container::Tar => tar::read(self, source, &archive),
                Container::Zip => zip::read(self, source, &archive),
            }
        });
        if let Err(cause) = outcome {
            self.damage(&archive, cause);
        }
    }

    /// Lists damage to an archive, with the place that the reading has come to.
    pub(crate) fn damage(&mut self, archive: &Archive, cause: Cause) {
        let ledger = &self.run.ledger;
        let cause = if self.is_split && cause == Cause::Cut { Cause::PartsMissing } else { cause };
        let has_member =
            self.latest.len() > archive.prefix.len() && self.latest.starts_with(archive.prefix);
        if has_member && ledger.budget.exceeded().is_none() {
            ledger
                .lose_with(archive.name, format!("{cause} (reading had reached {})", self.latest));
            self.first_loss.get_or_insert(cause);
        } else {
            self.lose(archive.name, cause);
        }
    }

    pub(crate) fn lose(&mut self, path: &str, cause: Cause) {
        self.run.ledger.lose(path, &cause);
        self.first_loss.get_or_insert(cause);
    }

    /// The path of an entry, if it is to be looked at. Charges it to the budget.
    pub(crate) fn admit(&mut self, prefix: &str, name: &str) -> Option<String> {
        let mut path = paths::join(prefix, name)?;
        self.run.ledger.budget.charge_member(&path).ok()?;
        self.met += 1;
        if path.len() > PATH_BYTES {
            path.truncate(path.floor_char_boundary(200));
            self.lose(&path, Cause::corrupt(format!("its path is longer than {PATH_BYTES} bytes")));
            return None;
        }
        self.latest.clone_from(&path);
        if self.run.select.file(&path)
            || (paths::is_named_like_archive(&path) && self.run.select.archive(&path))
        {
            return Some(path);
        }
        self.run.ledger.skip_file(path);
        None
    }

    /// Lists an entry that has no content to read.
    pub(crate) fn pass_over(&mut self, prefix: &str, name: &str, what: &str) {
        if let Some(path) = paths::join(prefix, &name[..name.floor_char_boundary(PATH_BYTES)])
            && self.run.ledger.budget.charge_member(&path).is_ok()
        {
            self.met += 1;
            self.run.ledger.note(&path, format!("was skipped: it is {what}"));
        }
    }

    /// Reads an admitted member of an archive, whose content is at most `size` bytes.
    pub(crate) fn entry(
        &mut self,
        path: String,
        depth: u32,
        mut source: ByteStream,
        size: Option<u64>,
    ) {
        if let Some(origin) = self.sort_out(path, depth, &mut source) {
            self.deliver(origin, source, size);
        }
    }

    /// Reads an admitted file on disk that is, or may be, an archive, or the parts of one.
    pub(crate) fn file(&mut self, path: String, files: &[PathBuf]) {
        match self.open(files) {
            Ok(mut source) => {
                self.entry(path.clone(), 0, ByteStream::new(source.part(u64::MAX)), None);
                source.status().unwrap_or_else(|cause| self.lose(&path, cause));
            }
            Err(cause) => self.lose(&path, cause),
        }
    }

    /// Reads through a nested archive, or returns the origin of a selected plain file, which is left unread.
    fn sort_out(&mut self, path: String, depth: u32, source: &mut ByteStream) -> Option<Origin> {
        let Run { ledger, select, .. } = self.run;
        match Format::detect(source, &path, &ledger.budget) {
            Format::File if !paths::is_named_like_archive(&path) || select.file(&path) => {
                return Some(self.origin(path, depth));
            }
            Format::Archive(container) if select.archive(&path) => {
                let (mut content, depth) = unpack(ByteStream::new(source), depth, &ledger.budget);
                match content.peek(1) {
                    [] => self.lose(&path, content.shortfall()),
                    _ => self.archive(
                        container,
                        &mut content,
                        Archive { prefix: &path, name: &path, depth },
                    ),
                }
            }
            // Collectors leave empty files where they had nothing to pack.
            Format::Refused(cause) if cause != Cause::Empty && select.archive(&path) => {
                ledger.count_file();
                self.lose(&path, cause);
            }
            _ => ledger.skip_file(path),
        }
        None
    }

    pub(crate) fn origin(&self, path: String, depth: u32) -> Origin {
        Origin { input: self.input, path, sequence: self.met, depth, is_loose: false }
    }

    fn deliver(&mut self, origin: Origin, source: ByteStream, size: Option<u64>) {
        match &mut self.feeder {
            Some(feeder) => feeder.send(origin, source, size),
            None => self.run.member(origin, source, ThreadKind::Reader),
        }
    }

    pub(crate) fn submit(&mut self, job: Job<'a>) {
        match &mut self.feeder {
            Some(feeder) => feeder.push(job),
            None => self.run.job(job, ThreadKind::Reader),
        }
    }

    /// Runs jobs until none is waiting.
    pub(crate) fn help(&mut self) {
        if let Some(feeder) = &mut self.feeder {
            feeder.help();
        }
    }
}
