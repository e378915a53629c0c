// Connection strings that do not say which store they are for.
import type { Connection } from "./readers/connection.js";
import { kafka } from "./readers/kafka.js";
import { parseKeywords, parseLibpq } from "./readers/keywords.js";
import { type Database, tableOn } from "./readers/sql.js";
import { refuse } from "./errors.js";
import type { Place, Store } from "./store.js";
import { MYSQL, POSTGRES, SQL_SERVER } from "./stores/databases.js";
import { STORES } from "./stores/index.js";

const isDatabase = (store: Store): store is Database => "levels" in store;
const DATABASES = STORES.filter(isDatabase);

/** The store of an ODBC or ADO.NET string. */
function databaseOf({ authority, parameter }: Connection): Database {
  const driver = parameter("driver", "provider");
  if (driver !== undefined) {
    const named = DATABASES.find((store) => store.driver?.test(driver));
    return named ?? refuse("its Driver is none that is known; use a URL or fromConnection");
  }
  const onItsHost = DATABASES.find(({ hosts }) => hosts?.test(authority));
  if (onItsHost) return onItsHost;

  // SQL Server's own clients have none of these keys.
  const otherKeys = ["host", "hostname", "port", "sslmode", "username", "charset"].filter((key) => parameter(key));
  if (otherKeys.length === 0) return SQL_SERVER;
  const port = parameter("port");
  const onItsPort = [POSTGRES, MYSQL, SQL_SERVER].find((store) => store.port === port);
  if (onItsPort) return onItsPort;
  const isNpgsql = otherKeys.includes("host") && otherKeys.includes("username");
  return isNpgsql ? POSTGRES : refuse("it does not say which database it is for; use a URL or fromConnection");
}

/** The table of a libpq, ADO.NET or ODBC string, if the text is one. */
export function keywordString(text: string, name: string | undefined): Place | undefined {
  if (!text.includes("=") || !/^\s*\w[\w ]{0,80}=/.test(text)) return undefined;
  const libpq = parseLibpq(text);
  if (libpq) return tableOn(POSTGRES, libpq, name);
  const connection = parseKeywords(text);
  return connection && tableOn(databaseOf(connection), connection, name);
}

const BROKER = /^\s*(?:[\w.-]+|\[[\da-f:.]+\]):(\d{4,5})\s*$/i;

/** The ports that Kafka's listeners usually have, such as 9092, 9094 and 29092. */
const USUAL_KAFKA_PORT = /909\d$/;

/** The topic on `k1:9092,k2:9092`, if the text is such a list. Other stores' hosts are written so too. */
export function brokerList(text: string, name: string | undefined): Place | undefined {
  const ports = text.split(",").map((broker) => BROKER.exec(broker)?.[1]);
  const isKafka = (port: string | undefined) => {
    if (port === undefined) return false;
    if (USUAL_KAFKA_PORT.test(port)) return true;
    return ports.length > 1 && !STORES.some((store) => store.port === port);
  };
  return ports.every(isKafka) ? kafka(text, name, "kafka") : undefined;
}

/** Writes the `brokers` of a Kafka client as one URI. */
export function brokersAsUri(brokers: readonly unknown[]): string {
  const isBroker = (broker: unknown) => typeof broker === "string" && BROKER.test(broker.replace(/^\w+:\/\//, ""));
  if (!brokers.length || !brokers.every(isBroker)) refuse("a list must be of Kafka brokers, each as host:port");
  return `kafka://${brokers.join(",").replace(/^\w+:\/\//, "")}`;
}
