import { setTimeout as pause } from "node:timers/promises";

/** Tries `attempt` again until it stops throwing, and gives what it returns. */
export async function until<T>(attempt: () => T | Promise<T>, patience = 60_000) {
  for (const deadline = Date.now() + patience; ; await pause(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
