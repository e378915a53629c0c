import { indexNetwork, type Network } from "../../network.js";
import { type Name, shortName } from "../../short-name.js";
import { jobNamer } from "../../text.js";
import type { Dataset, Job } from "../../types.js";
import { datasetAddress, jobAddress } from "../address.js";
import type { PageData } from "../data.js";
import type { Figure } from "../drawing/picture.js";

/** A job or a dataset in a list. It has no figure if a focus has left it off the page. */
export interface Item {
  label: string;
  figure?: Figure;
}

/** The page's data, arranged for look-ups. Every question about lineage goes to the library's own queries. */
export class Model {
  readonly network: Network;
  readonly figures: ReadonlyMap<string, Figure>;
  readonly jobs: ReadonlyMap<string, Job>;
  readonly datasets: ReadonlyMap<string, Dataset>;
  readonly #nameOfJob: (job: Name) => string;

  constructor(readonly data: PageData) {
    this.network = indexNetwork(data.network);
    this.figures = new Map(data.picture.figures.map((figure) => [figure.address, figure]));
    this.jobs = new Map(this.network.jobs.map((job) => [jobAddress(job), job]));
    this.datasets = new Map(this.network.withEarlier.datasets.map((one) => [datasetAddress(one), one]));
    this.#nameOfJob = jobNamer(this.network.jobs);
  }

  jobItem(job: Name): Item {
    const figure = this.figures.get(jobAddress(job));
    return { label: figure?.label ?? this.#nameOfJob(job), figure };
  }

  datasetItem(dataset: Name): Item {
    const figure = this.figures.get(datasetAddress(dataset));
    return { label: figure?.label ?? shortName(dataset, { folder: this.data.folder }), figure };
  }
}
