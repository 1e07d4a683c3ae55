import {
  AudioBufferSource,
  CanvasSource,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
  WebMOutputFormat,
} from "mediabunny";
import { SOUNDTRACK_FORMAT } from "#engine/audio/soundtrack";
import { STAGE_HEIGHT, STAGE_WIDTH, TICKS_PER_SECOND } from "#engine/model/units";

const PICTURE = { width: 2 * STAGE_WIDTH, height: 2 * STAGE_HEIGHT, frameRate: TICKS_PER_SECOND } as const;
const VIDEO_QUALITY: Quality = new Quality({ bitrate: 6_000_000 });
const AUDIO_QUALITY: Quality = new Quality({ bitrate: 160_000 });
const CHUNK_BYTES: number = 2 ** 21;

/** Those that play in the most places come first. */
const FORMATS = [
  { Container: Mp4OutputFormat, video: "avc", audio: "aac" },
  { Container: Mp4OutputFormat, video: "avc", audio: "opus" },
  { Container: WebMOutputFormat, video: "vp9", audio: "opus" },
  { Container: WebMOutputFormat, video: "vp8", audio: "opus" },
] as const;

/** Encodes frames and sound into a file. That grows as a Blob, which a browser keeps on disk once it is large. */
export class VideoFile {
  private readonly canvas = new OffscreenCanvas(PICTURE.width, PICTURE.height);
  private readonly context = this.canvas.getContext("2d", {
    alpha: false,
  }) as OffscreenCanvasRenderingContext2D;
  private readonly output: Output;
  private readonly frames: CanvasSource;
  private readonly sound: AudioBufferSource;
  private bytes = new Blob();

  private constructor({ Container, video, audio }: (typeof FORMATS)[number]) {
    const stream = new WritableStream({
      write: (chunk: StreamTargetChunk): Promise<void> => this.write(chunk),
    });
    this.output = new Output({
      format: new Container(),
      target: new StreamTarget(stream, { chunked: true, chunkSize: CHUNK_BYTES }),
    });
    this.frames = new CanvasSource(this.canvas, {
      codec: video,
      quality: VIDEO_QUALITY,
      contentHint: "detail",
    });
    this.sound = new AudioBufferSource({ codec: audio, quality: AUDIO_QUALITY });

    this.output.addVideoTrack(this.frames, { frameRate: PICTURE.frameRate });
    this.output.addAudioTrack(this.sound);
    this.context.imageSmoothingEnabled = false;
  }

  /** In the first format that this browser can encode. */
  static async create(): Promise<VideoFile> {
    if (!isSecureContext) throw new Error("browsers encode video only on a page that is served over HTTPS");

    for (const format of FORMATS) {
      const canEncode =
        (await canEncodeVideo(format.video, { ...PICTURE, quality: VIDEO_QUALITY })) &&
        (await canEncodeAudio(format.audio, { ...SOUNDTRACK_FORMAT, quality: AUDIO_QUALITY }));
      if (canEncode) return new VideoFile(format);
    }
    throw new Error("this browser can encode neither MP4 nor WebM with sound");
  }

  start(): Promise<void> {
    return this.output.start();
  }

  /** Copies the stage at once, and settles when the encoder has room for more. */
  addFrame(stage: HTMLCanvasElement, time: number): Promise<void> {
    this.context.drawImage(stage, 0, 0, PICTURE.width, PICTURE.height);
    return this.frames.add(time, 1 / PICTURE.frameRate);
  }

  /** Each piece follows the one before. */
  addSound(piece: AudioBuffer): Promise<void> {
    return this.sound.add(piece);
  }

  async finish(name: string): Promise<File> {
    const { fileExtension, mimeType } = this.output.format;
    await this.output.finalize();
    return new File([this.bytes], name + fileExtension, { type: mimeType });
  }

  async cancel(): Promise<void> {
    if (this.output.state === "started") await this.output.cancel();
  }

  /** Most chunks go at the end, but the last ones fill in the header. */
  private async write({ data, position }: StreamTargetChunk): Promise<void> {
    const chunk = await new Response(data).blob();
    this.bytes = new Blob([this.bytes.slice(0, position), chunk, this.bytes.slice(position + chunk.size)]);
  }
}
