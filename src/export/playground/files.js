/* exported Watcher, listFiles, sourcesOfDrop, stampOf */

/**
 * A file or a folder that the author has given. Only a handle can be read again, and only Chromium gives those.
 * @typedef {File | FileSystemHandle | FileSystemEntry} FileSource
 */

/** @typedef {{path: string, file: File}} NamedFile */

/**
 * This must be called during the event, after which the browser withdraws the items.
 * @param {DataTransfer} transfer
 * @returns {Promise<FileSource[]>}
 */
async function sourcesOfDrop(transfer) {
  const sourceOf = async (/** @type {DataTransferItem & {getAsFileSystemHandle?(): Promise<FileSystemHandle | null>}} */ item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    const handle = await item.getAsFileSystemHandle?.().catch(() => null);
    return handle ?? (entry?.isDirectory ? entry : file);
  };
  const sources = await Promise.all([...transfer.items].filter((item) => item.kind === "file").map(sourceOf));
  return sources.filter((source) => source !== null);
}

/**
 * @param {FileSystemHandle | FileSystemEntry} folder
 * @returns {AsyncGenerator<FileSource>}
 */
async function* childrenOf(folder) {
  if ("kind" in folder) return yield* /** @type {FileSystemDirectoryHandle} */ (folder).values();
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  for (;;) {
    const batch = /** @type {FileSystemEntry[]} */ (await new Promise((resolve, reject) => reader.readEntries(resolve, reject)));
    if (batch.length === 0) return;
    yield* batch;
  }
}

/**
 * Gives null for a folder.
 * @param {FileSource} source
 * @returns {Promise<File | null>}
 */
async function fileOf(source) {
  if (source instanceof File) return source;
  if ("kind" in source) return source.kind === "file" ? /** @type {FileSystemFileHandle} */ (source).getFile() : null;
  return source.isFile ? new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (source).file(resolve, reject)) : null;
}

/** @param {string} name */
const isHidden = (name) => name.startsWith(".");

/**
 * Every file in the sources but the hidden ones, such as those of `.git`.
 * @param {FileSource[]} sources
 */
async function listFiles(sources) {
  /** The engine refuses a drop of so many files, so a whole disk need not be listed. */
  const TOO_MANY = 65_536;
  /** @type {NamedFile[]} */
  const found = [];
  /** @type {(source: FileSource, folder: string) => Promise<void>} */
  const visit = async (source, folder) => {
    const path = (source instanceof File && source.webkitRelativePath) || folder + source.name;
    if (path.split("/").slice(1).some(isHidden)) return;
    const file = await fileOf(source);
    if (file) {
      found.push({ path, file });
      return;
    }
    for await (const child of childrenOf(/** @type {FileSystemHandle | FileSystemEntry} */ (source))) {
      if (found.length < TOO_MANY) await visit(child, `${path}/`);
    }
  };
  for (const source of sources) await visit(source, "");
  // A browser lists a folder in no fixed order.
  return found.sort((one, other) => (one.path < other.path ? -1 : 1));
}

/**
 * A text that changes when any of the files is saved.
 * @param {NamedFile[]} files
 */
function stampOf(files) {
  return JSON.stringify(files.map(({ path, file }) => [path, file.size, file.lastModified]));
}

/** Says when the files of one drop have been saved again, if the browser can tell. */
class Watcher {
  /**
   * @param {FileSource[]} sources
   * @param {() => void} onChange
   */
  constructor(sources, onChange) {
    /** An editor may save in several steps. */
    const SETTLE_MS = 100;
    /** @typedef {{observe(handle: FileSource, options: {recursive: boolean}): Promise<void>, disconnect(): void}} Observer */
    const { FileSystemObserver } = /** @type {{FileSystemObserver?: new (callback: (records: {relativePathComponents: string[]}[]) => void) => Observer}} */ (window);
    this.timer = 0;
    this.observer = FileSystemObserver && new FileSystemObserver((records) => {
      if (records.every((record) => record.relativePathComponents.some(isHidden))) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(onChange, SETTLE_MS);
    });
    const { observer } = this;
    const watch = async (/** @type {FileSource} */ source) => {
      if (!observer || !("kind" in source)) return false;
      return observer.observe(source, { recursive: source.kind === "directory" }).then(() => true, () => false);
    };
    /** Whether all of them are being watched. */
    this.isWatching = Promise.all(sources.map(watch)).then((each) => each.every(Boolean));
  }

  stop() {
    clearTimeout(this.timer);
    this.observer?.disconnect();
  }
}
