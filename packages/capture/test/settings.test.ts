import { capture, type DriverSettings } from "@lineage/capture";
import { fromUri } from "@lineage/datasets";

test("a driver sees the settings of the captures that are running", () => {
  let settings!: DriverSettings;
  const hook = { package: "node:os", versions: "*", patch: (_: unknown, tools: any) => (settings = tools.settings) };
  const first = capture({ drivers: [{ name: "probe", hooks: [hook] }] });
  const ask = () => ({
    columns: settings.columns,
    search: settings.isReadOnly(fromUri("https://mirror.example/search/orders")),
    upload: settings.isReadOnly(fromUri("https://api.example/upload")),
    cache: settings.isIgnored(fromUri("tcp://cache:6379")),
    otherPort: settings.isIgnored(fromUri("tcp://cache:6380")),
    rooted: settings.isUnderRoot(fromUri("https://api.example/v1/users/7")),
    unrooted: settings.isUnderRoot(fromUri("https://api.example/v2")),
  });
  const defaults = ask();
  expect(Object.entries(defaults).filter(([, value]) => value)).toEqual([["columns", true]]);

  const second = capture({
    drivers: [],
    columns: false,
    readOnly: ["https://api.example/search"],
    ignore: ["tcp://cache:6379"],
    rules: { aliases: { "https://mirror.example": "https://api.example" }, roots: ["https://mirror.example/v1/*"] },
  });
  expect(ask()).toEqual({ ...defaults, columns: false, search: true, cache: true, rooted: true });
  second.stop();
  expect(ask()).toEqual(defaults);
  first.stop();
});
