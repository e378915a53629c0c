// Preloaded by runProgram: captures the job, and saves what was recorded as it exits.
const { writeFileSync } = require("node:fs");
const { isMainThread } = require("node:worker_threads");
const { capture } = require("@lineage/capture");
const { Lineage, MetricsCollector } = require("@lineage/core");
const { context } = require("@lineage/metrics/internal");

function summarize(options) {
  const { sources, sinks, steps, problems } = Lineage.report(MetricsCollector.unscoped.results(), options);
  const names = (entries) => entries.map(({ name, truncated }) => name + (truncated ? "*" : ""));
  const lists = (each) => ({ sources: names(each.sources), sinks: names(each.sinks) });
  return {
    ...lists({ sources, sinks }),
    steps: Object.fromEntries(steps.map((each) => [each.step, lists(each)])),
    problems: [...new Set(problems.map(({ code }) => code))].sort(),
  };
}

if (isMainThread && process.env.CAPTURE_TEST) {
  const { options, results } = JSON.parse(process.env.CAPTURE_TEST);
  // A process that the job forks inherits this file, and must not save over the job's results.
  delete process.env.CAPTURE_TEST;
  const messages = new Set();
  context.listener = { path: () => 0, problem: (_step, { message }) => messages.add(message) };
  const running = capture(options);
  process.on("exit", () => {
    running.stop();
    const committed = summarize({ committedOnly: true });
    writeFileSync(results, JSON.stringify({ ...summarize(), committed, messages: [...messages] }));
  });
}
