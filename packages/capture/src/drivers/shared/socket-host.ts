/** The host to name a server by. Only a Cloud SQL socket, `/cloudsql/project:region:instance`, says which it leads to. */
export function hostBehind(socketPath: unknown, host: string | undefined): string | undefined {
  const mayNameInstance = typeof socketPath === "string" && /^\/[^,:]*:[^,]*$/.test(socketPath);
  return mayNameInstance ? socketPath : host;
}
