export const isCldfMetadataName = (name: string): boolean => /metadata\.json$/i.test(name);

/** The path up to and including its last slash. */
export const folderOf = (path: string): string => path.slice(0, path.replaceAll("\\", "/").lastIndexOf("/") + 1);

/** What operating systems and other programs leave beside a dictionary. */
export const isClutter = (path: string): boolean =>
  /(^|[/\\])(\.[^./\\]|~\$|__MACOSX|readme|l[eé][ae]me|licen[cs]e|requirements\.txt|thumbs\.db)|\.(lift-ranges|ldml|bib|md|typ|lng|prj|xsd|dtd|css|wav|mp3|m4a|ogg|webm|png|jpe?g|gif|tiff?|ini|bak)$/i.test(
    path,
  );

/**
 * Sorts files that were given together into dictionaries, by their paths. A CLDF metadata file takes the tables in
 * and below its folder; any other file stands alone.
 */
export function groupFiles<File extends { name: string }>(files: File[]): File[][] {
  const datasets = files.filter(({ name }) => isCldfMetadataName(name)).map((metadata) => [metadata]);
  const alone: File[][] = [];
  for (const file of files) {
    if (isCldfMetadataName(file.name)) continue;
    const owners = /\.(csv|tsv|bib|md)(\.zip)?$|requirements\.txt$|rcParams\.json$/i.test(file.name)
      ? datasets.filter(([metadata]) => file.name.startsWith(folderOf(metadata.name)))
      : [];
    for (const dataset of owners) dataset.push(file);
    if (owners.length === 0) alone.push([file]);
  }
  return [...datasets, ...alone];
}
