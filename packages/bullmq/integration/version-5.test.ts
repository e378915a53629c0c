// The other suites again, on BullMQ 5 and ioredis 5.
jest.mock("bullmq", () => jest.requireActual("bullmq-5"));
jest.mock("ioredis", () => jest.requireActual("ioredis-5"));
// For the processes that the suites start.
process.env.BULLMQ_PACKAGE = "bullmq-5";
process.env.IOREDIS_PACKAGE = "ioredis-5";

test("the suites get version 5", () => {
  expect(require("bullmq").Worker).toBe(require("bullmq-5").Worker);
  expect(require("ioredis").Redis).toBe(require("ioredis-5").Redis);
});

describe.each(["../test/with-lineage.test", "./worker.test", "./many-workers.test"])(
  "%s",
  (suite) => void require(suite),
);
