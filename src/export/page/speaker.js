/* exported Speaker */

/** Plays what the engine mixes. It decodes nothing itself, since older Safari knows no Ogg. */
class Speaker {
  /** A browser allows sound only once the player has clicked or pressed something. */
  constructor() {
    this.rate = 44100;
    this.context = new AudioContext({ sampleRate: this.rate });
    /** The frame at which what has been scheduled ends. */
    this.end = 0;
  }

  /**
   * Keeps a tenth of a second scheduled ahead.
   * @param {Runtime} runtime
   */
  feed(runtime) {
    const block = 1024;
    const { context, rate } = this;
    if (context.state !== "running") return;
    const now = Math.ceil(context.currentTime * rate);
    if (this.end < now) this.end = now + block;
    for (; this.end < now + rate / 10; this.end += block) {
      const samples = runtime.samples(block);
      const buffer = context.createBuffer(2, block, rate);
      for (const side of [0, 1]) {
        const own = buffer.getChannelData(side);
        for (let frame = 0; frame < block; frame++) own[frame] = samples[2 * frame + side];
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.end / rate);
    }
  }
}
