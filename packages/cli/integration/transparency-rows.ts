import { type Row, SECRET } from "./transparency-support";

const FS = `const fs = require("fs");`;
const COPY = `${FS} fs.writeFileSync("out.csv", fs.readFileSync("in.csv"));`;
const COPIED = { read: ["in.csv"], wrote: ["out.csv"] };
const UNSEEN = { read: [], wrote: [], problems: ["uncaptured-process"] };

/** For bash: waits for a file. */
const awaitFile = (name: string) => `until [ -e ${name} ]; do sleep 0.05; done`;

const WITH_ENV_FILE = {
  ".env": `NODE_OPTIONS="--max-old-space-size=99 --require ./setup.js"\n`,
  "setup.js": `console.log("setup");`,
  "job.js": `${COPY}
    const isLimited = require("v8").getHeapStatistics().heap_size_limit < 400e6;
    console.log(isLimited, process.env.NODE_OPTIONS, process.execArgv, process.argv.slice(2));
    process.exitCode = 3;`,
};

const OPTIONS: Row[] = [
  {
    name: "NODE_OPTIONS of an --env-file",
    files: WITH_ENV_FILE,
    shell: "$RUN node --env-file=.env job.js --flag",
    prints: /^setup\ntrue --max-old-space-size=99 .*--flag/s,
    last: { ...COPIED, state: "FAIL" },
  },
  {
    name: "NODE_OPTIONS of an --env-file, in a script and with a descriptor",
    files: { ...WITH_ENV_FILE, "setup.js": `require("fs").writeSync(7, "setup\\n");` },
    shell: `$RUN sh -c 'F=.env; node --env-file $F job.js 7>&1; echo $?'`,
    prints: /^setup\ntrue .*3\n$/s,
    last: COPIED,
  },
  {
    name: "NODE_OPTIONS of a forked child's --env-file, which keeps its id",
    files: {
      ...WITH_ENV_FILE,
      "child.js": `process.send([process.pid, process.env.NODE_OPTIONS], () => process.disconnect());`,
      "start.js": `const child = require("child_process").fork("child.js", { execArgv: ["--env-file=.env"] });
        child.on("message", ([pid, options]) => console.log(pid === child.pid, options));`,
    },
    shell: "$RUN node start.js",
    prints: /^setup\ntrue --max-old-space-size=99 /,
    last: { state: "COMPLETE", read: [], wrote: [], problems: [] },
  },
  {
    name: "NODE_OPTIONS that is empty outranks an --env-file",
    files: WITH_ENV_FILE,
    shell: "NODE_OPTIONS= $RUN node --env-file=.env job.js",
    prints: /^false /,
    last: { ...COPIED, state: "FAIL" },
  },
  {
    name: "NODE_OPTIONS that a job loads for its children, as dotenv does",
    files: {
      ...WITH_ENV_FILE,
      "start.js": `process.loadEnvFile(); require("child_process").fork("job.js");`,
    },
    shell: "$RUN node start.js",
    prints: /^setup\ntrue /,
    last: { wrote: ["out.csv"] },
  },
  {
    name: "NODE_OPTIONS that is parsed and written again, as next build does",
    files: {
      // The command is a Node process too, so it also loads this file.
      "setup.js": `if (process.argv[2] !== "run") console.log("setup");`,
      "job.js": COPY,
      "build.js": `const words = process.env.NODE_OPTIONS.match(/"[^"]*"|\\S+/g).map((word) => word.replaceAll('"', ""));
        const path = words.filter((word) => word !== "--require").join(" ");
        require("child_process").fork("job.js", { env: { ...process.env, NODE_OPTIONS: '--require="' + path + '"' } });`,
    },
    shell: `NODE_OPTIONS="--require ./setup.js" $RUN node build.js`,
    prints: "setup\nsetup\n",
    last: COPIED,
  },
  {
    name: "threads with flags of their own",
    files: {
      "touch.js": `${FS} fs.writeFileSync(process.argv[2], String(process.env.NODE_OPTIONS));`,
      "job.js": `const { Worker, SHARE_ENV } = require("worker_threads");
        new Worker("./touch.js", { argv: ["own"], execArgv: [] })
          .on("exit", () => new Worker("./touch.js", { argv: ["shared"], execArgv: [], env: SHARE_ENV }))
          .on("exit", () => console.log(process.env.NODE_OPTIONS));`,
    },
    shell: "$RUN node job.js",
    prints: "undefined\n",
    last: { wrote: ["own", "shared"] },
  },
  {
    name: "a process that replaces itself",
    since: 22,
    files: { "job.js": `${COPY} console.log("new")` },
    shell: `$RUN node -e 'process.execve(process.execPath, ["node", "job.js"], process.env)'`,
    prints: "new\n",
    last: COPIED,
  },
];

const READ = { "job.js": `${FS} console.log(fs.readFileSync("in.csv", "utf8"));` };

const LIMITS: Row[] = [
  {
    name: "the permission model",
    files: READ,
    shell: `$RUN node $PERMISSION --allow-fs-read="$PWD" job.js`,
    prints: "rows\n",
    last: UNSEEN,
  },
  {
    name: "the permission model, in a script that a child's script runs",
    files: {
      ...READ,
      "start.js": `require("child_process").execSync("sh outer.sh", { stdio: "inherit" });`,
      "outer.sh": "./inner",
      inner: `#!/bin/sh\nnode --no-warnings \\\n  --experimental-permission --allow-fs-read="$PWD" job.js`,
    },
    shell: `sed -i "s/--experimental-permission/$PERMISSION/" inner; $RUN node start.js`,
    prints: "rows\n",
    last: { problems: expect.arrayContaining(["uncaptured-process"]) },
  },
  {
    name: "the permission model, with every file allowed",
    files: READ,
    shell: `$RUN node --no-warnings $PERMISSION --allow-fs-read='*' --allow-fs-write='*' job.js`,
    prints: "rows\n",
    last: { read: ["in.csv"] },
  },
  {
    name: "a child on Node 14",
    files: {
      ...READ,
      "start.js": `require("child_process").fork("job.js", { execPath: process.env.NODE_14 });`,
    },
    shell: "$RUN node start.js",
    prints: "rows\n",
    last: UNSEEN,
  },
  {
    name: "a job that gives up root, and then starts a thread and a child",
    files: {
      "job.js": `${FS} process.chdir(process.argv[2]);
        if (process.getuid() === 0) process.setuid(65534);
        fs.writeFileSync("out.csv", "");
        fs.readFileSync("out.csv");
        new (require("worker_threads").Worker)('require("fs").writeFileSync("thread.csv", "")', { eval: true })
          .on("exit", () => console.log(fs.readdirSync(".").join()));`,
    },
    // The folders of the tests are closed to other users.
    shell: `open=$(mktemp -d); chmod 777 $open; $RUN node job.js $open; rm -r $open`,
    prints: "out.csv,thread.csv\n",
    last: { wrote: [expect.stringMatching(/out\.csv$/), expect.stringMatching(/thread\.csv$/)] },
  },
  {
    name: "a deleted working folder",
    files: { "job.js": `console.log("ran")` },
    shell: `job=$PWD/job.js; mkdir gone; cd gone; rmdir ../gone; $RUN node "$job"`,
    prints: "ran\n",
    warns: /^lineage: warning: .*folder has been deleted.*\n/m,
    last: null,
  },
  {
    name: "LINEAGE_DISABLED, whatever the config",
    files: { "lineage.config.json": "{", "job.js": `console.log(Object.keys(process.env).sort().join())` },
    shell: `LINEAGE_DISABLED=true \${RUN/--quiet} node job.js; ls -A`,
    prints: /LINEAGE_DISABLED/,
    last: null,
  },
  {
    name: "LINEAGE_DISABLED for one child",
    files: READ,
    shell: `$RUN sh -c 'node -e 0; LINEAGE_DISABLED=true node job.js'`,
    prints: "rows\n",
    last: UNSEEN,
  },
];

const DESCRIPTORS: Row[] = [
  {
    name: "packages that are links, as pnpm's are, after a pipe has been used",
    files: {
      ...Object.fromEntries(
        ["a", "b"].map((name) => [`store/${name}/index.js`, `console.log(__dirname.split("/").at(-2))`]),
      ),
      "job.mjs": `import "./a/index.js"; import fs from "fs";
        fs.writeFileSync("pipe", "");
        await import("./b/index.js");`,
    },
    shell: "ln -s store/* .; mkfifo pipe; cat pipe & $RUN node job.mjs | cat",
    prints: "store\nstore\n",
    last: { problems: [] },
  },
  {
    name: "descriptors past 2, and no others",
    files: { "job.sh": `flock -n 9 && cat <&5 && cat <&6 && echo ! >&3; node -e 0; ls /proc/$$/fd` },
    shell: `$RUN sh job.sh 9>lock 3>&1 4</dev/null 5<in.csv 6< <(echo piped) 200>high`,
    prints: /^rowspiped\n!\n.*200/s,
    last: { problems: expect.any(Array) },
  },
  {
    name: "an IPC channel, with a message sent at once, a Map and a server",
    files: {
      "job.js": `${COPY} process.once("message", (map, server) => {
          process.send([map.get("a"), Boolean(server.address().port)], () => process.disconnect());
          server.close();
        });`,
      "start.js": `const [file, ...args] = (process.env.RUN + " node job.js").trim().split(" ");
        const server = require("net").createServer().listen(0, "127.0.0.1", () => {
          const job = require("child_process").spawn(file, args, { stdio: [0, 1, 2, "ipc"], serialization: "advanced" });
          job.send(new Map([["a", 1n]]), server);
          job.on("message", (answer) => console.log(answer)).on("disconnect", () => server.close());
        });`,
    },
    shell: "node start.js",
    prints: "[ 1n, true ]\n",
    last: COPIED,
  },
];

const WAITS = { "job.sh": `node -e 0; touch ready; ${awaitFile("go")}; echo survived` };

/** Plays a user at a terminal with a shell, who waits for each text and then types. */
const AT_TERMINAL = `const terminal = require("child_process").spawn("script", ["-qec", "bash --norc -i", "/dev/null"], {
    env: { ...process.env, PS1: "shell> ", HISTFILE: "/dev/null", TERM: "vt100" },
  });
  const turns = [["shell> ", "$RUN node job.js\\n"], ["name? ", "\\x1a"], ["Stopped", "fg\\n"], ["resumed", "Ada\\n"],
    ["hello Ada", ""], ["shell> ", "exit\\n"]];
  let screen = "";
  const giveUp = setTimeout(() => terminal.kill("SIGKILL"), 20_000);
  terminal.on("exit", () => clearTimeout(giveUp)).stdout.on("data", (data) => {
    screen += data;
    while (turns.length && screen.includes(turns[0][0])) {
      const [text, keys] = turns.shift();
      screen = screen.slice(screen.indexOf(text) + text.length);
      console.log(text);
      terminal.stdin.write(keys);
    }
  });`;

const SIGNALS: Row[] = [
  {
    name: "each signal, once",
    files: {
      "job.js": `${FS} const left = new Set(["SIGHUP", "SIGINT", "SIGUSR2", "SIGALRM", "SIGTERM"]);
        const alive = setInterval(() => left.size || clearInterval(alive), 20);
        for (const signal of left) process.on(signal, () => { console.log(signal); left.delete(signal); fs.mkdirSync(signal); });
        fs.mkdirSync("ready");`,
    },
    shell: `$RUN node job.js & ${awaitFile("ready")}
      for signal in SIGHUP SIGINT SIGUSR2 SIGALRM SIGTERM; do kill -$signal $!; ${awaitFile("$signal")}; done; wait $!`,
    prints: "SIGHUP\nSIGINT\nSIGUSR2\nSIGALRM\nSIGTERM\n",
    last: { state: "COMPLETE" },
  },
  ...[
    ["nohup", "nohup"],
    ["a shell that ignores SIGHUP", `trap "" HUP;`],
  ].map(([name, prefix]) => ({
    name: `a hang-up under ${name}`,
    files: WAITS,
    shell: `set -m; ${prefix} $RUN sh job.sh & set +m; ${awaitFile("ready")}; kill -HUP -- -$!; touch go; wait $!`,
    prints: "survived\n",
    last: { state: "COMPLETE", problems: expect.any(Array) },
  })),
  {
    name: "a run that was killed, and the next",
    files: { "job.js": `${COPY} fs.writeFileSync("ready", ""); setInterval(() => {}, 1000);` },
    shell: `mkdir temporary; export TMPDIR=$PWD/temporary; exec 2>/dev/null
      set -m; $RUN node job.js & set +m; ${awaitFile("ready")}
      until [ -z "$RUN" ] || [ -s .lineage/events.jsonl ]; do sleep 0.05; done
      kill -KILL -- -$!; wait $!; echo $?; $RUN node -p 1; ls -A temporary`,
    prints: "137\n1\n",
    states: ["ABORT", "COMPLETE", "START", "START"],
    last: { state: "COMPLETE" },
  },
  {
    name: "Ctrl-Z at a prompt, and fg",
    files: {
      "user.js": AT_TERMINAL,
      "job.js": `const prompt = require("readline").createInterface(process.stdin, process.stdout);
        prompt.on("SIGCONT", () => setImmediate(() => { prompt.resume(); console.log("resumed"); }));
        prompt.question("name? ", (name) => { console.log("hello " + name); prompt.close(); });`,
    },
    shell: "node user.js",
    prints: /Stopped\nresumed\nhello Ada\nshell> \n$/,
    last: { state: "COMPLETE" },
  },
];

/** `lineage run`, with the summary that it prints. */
const LOUD = "${RUN/--quiet}";
const SUMMARY = /^lineage: .*/ms;

const SECRETS: Row[] = [
  ...[`PGPASSWORD=${SECRET} node job.js`, `'node job.js --token=${SECRET}'`].map((command) => ({
    name: `a command that is no program: ${command}`,
    // The shell's own complaint quotes the command.
    shell: `[ -n "$RUN" ] || exec 2>/dev/null; ${LOUD} ${command}; echo $?`,
    prints: "127\n",
    warns: SUMMARY,
    last: { state: "FAIL" },
  })),
  {
    name: "a file named after a percent-encoded URL",
    files: {
      "job.js": `${FS} fs.writeFileSync(encodeURIComponent("https://me:${SECRET}@example.com/a.csv"), ""); console.log("ran");`,
    },
    shell: `${LOUD} node job.js`,
    prints: "ran\n",
    warns: SUMMARY,
    last: { wrote: ["https%3A%2F%2Fexample.com%2Fa.csv"] },
  },
];

export const ROWS: Row[] = [...OPTIONS, ...LIMITS, ...DESCRIPTORS, ...SIGNALS, ...SECRETS];
