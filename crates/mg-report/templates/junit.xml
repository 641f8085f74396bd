<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="mg-analyze" tests="{{ cases.len() }}" failures="{{ failures }}" errors="0">
  <testsuite name="mg-analyze" tests="{{ cases.len() }}" failures="{{ failures }}" errors="0" skipped="{{ skipped }}" time="0">
    <properties>
      {%- for (name, value) in properties %}
      <property name="{{ name }}" value="{{ value }}"/>
      {%- endfor %}
    </properties>
    {%- for case in cases %}
    <testcase classname="mg-analyze" name="{{ case.rule }}" time="0">
      {%- match case.outcome %}
      {%- when Outcome::Failed { severity, title } %}
      <failure type="{{ severity }}" message="{{ title }}">{{ case.details }}</failure>
      {%- when Outcome::Skipped { reason } %}
      <skipped message="{{ reason }}"/>
      {%- when Outcome::Passed %}
      {%- if !case.details.is_empty() %}
      <system-out>{{ case.details }}</system-out>
      {%- endif %}
      {%- endmatch %}
    </testcase>
    {%- endfor %}
    {%- if !problems.is_empty() %}
    <system-err>{{ problems }}</system-err>
    {%- endif %}
  </testsuite>
</testsuites>
