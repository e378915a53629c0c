// What a plain mongod refuses. The slower suite has the rest.
import { accessesOf } from "../src/drivers/mongodb/commands.js";

test("a stage that writes outside the cluster is refused, and its target is not quoted", () => {
  const command = { aggregate: "orders", pipeline: [{ $out: { s3: { bucket: "SECRET" } } }] };
  expect(() => accessesOf("shop", command, () => ({}))).toThrow(
    expect.objectContaining({ name: "LocationError", message: expect.not.stringContaining("SECRET") }),
  );
});
