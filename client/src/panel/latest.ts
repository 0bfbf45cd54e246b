/**
 * Runs a job after each `request`, one run at a time: a burst of keystrokes costs two runs at most, and replies
 * cannot overtake each other.
 */
export class Latest {
  private running = false;
  private wanted = false;

  /** The job deals with its own failures. */
  constructor(private readonly job: () => Promise<void>) {}

  request(): void {
    this.wanted = true;
    if (!this.running) void this.drain();
  }

  private async drain(): Promise<void> {
    this.running = true;
    try {
      while (this.wanted) {
        // The language client hears of an edit in the same turn as we do, and must tell the server first.
        await new Promise((resolve) => setTimeout(resolve));
        this.wanted = false;
        await this.job();
      }
    } finally {
      this.running = false;
    }
  }
}
