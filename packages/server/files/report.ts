import type { OnProgress } from "../resources/compact-model";

/** Tells the user something that does not stop the work. */
export type Report = (message: string) => void;

/** Reports each tenth of the download of word vectors. */
export function reportDownload(report: Report): OnProgress {
  let reported = -1;
  return (done, total) => {
    const tenths = Math.floor((10 * done) / total);
    if (tenths > reported) report(`Downloading word vectors, once: ${10 * tenths}% of ${Math.round(total / 1e6)} MB`);
    reported = tenths;
  };
}
