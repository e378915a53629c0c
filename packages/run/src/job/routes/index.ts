// Under `--steps`, each request that reaches a route of a web framework is an attempt at a step such as `GET /users/:id`.
//
// These are no drivers: they record no name, and claim no connection. Where one does not know a framework's version, the
// names are all still there, as the service's own. So that is no problem to report.
import { followExpress } from "./express.js";
import { followFastify } from "./fastify.js";

/** Makes a step of each route that this thread will serve. */
export function followRoutes(): void {
  followExpress();
  followFastify();
}
