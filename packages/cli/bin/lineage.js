#!/usr/bin/env node
// Not built, so that it is there to be linked before the first build.

// It notes the descriptors that the process was given, so it comes before all that may open one.
if (process.argv[2] === "run") require("../dist/cjs/run.js");
require("../dist/cjs/main.js");
