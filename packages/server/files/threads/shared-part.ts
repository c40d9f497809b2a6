import { DefaultSerializer, Deserializer } from "node:v8";

/** Plain data in memory that all threads share, so that passing it to one copies nothing. */
export interface SharedPart {
  id: number;
  /** Everything but the typed arrays, serialised. */
  skeleton: Uint8Array;
  arrays: ArrayBufferView[];
}

type ViewConstructor = new (buffer: SharedArrayBuffer) => ArrayBufferView;

function copyToShared(view: ArrayBufferView): SharedArrayBuffer {
  const buffer = new SharedArrayBuffer(view.byteLength);
  new Uint8Array(buffer).set(new Uint8Array(view.buffer, view.byteOffset, view.byteLength));
  return buffer;
}

class PartWriter extends DefaultSerializer {
  readonly arrays: ArrayBufferView[] = [];

  _writeHostObject(view: ArrayBufferView): void {
    const View = view.constructor as ViewConstructor;
    this.writeUint32(this.arrays.push(new View(copyToShared(view))) - 1);
  }
}

class PartReader extends Deserializer {
  constructor(private readonly part: SharedPart) {
    super(part.skeleton);
  }

  _readHostObject(): ArrayBufferView {
    return this.part.arrays[this.readUint32()];
  }
}

export function sharePart(id: number, value: object): SharedPart {
  const writer = new PartWriter();
  writer.writeHeader();
  writer.writeValue(value);
  return { id, skeleton: new Uint8Array(copyToShared(writer.releaseBuffer())), arrays: writer.arrays };
}

export function readPart(part: SharedPart): object {
  const reader = new PartReader(part);
  reader.readHeader();
  return reader.readValue();
}
