import * as api from "./api.js";

export const POLL_DELAY = 400;
export const ATTENDED_DELAY = 2500;
export const RETRY_DELAYS = [300, 600, 1200, 2400, 4800];

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const isStillRunning = (error) => error.status === 409 && !error.view;

/** A turn runs on without its stream, so asking again with its key recovers the whole reply. */
export async function insist(session, sent, onStreamed) {
  const delays = [...RETRY_DELAYS];
  while (true) {
    let streamed = "";
    try {
      return await api.turn(session, sent, (text) => {
        streamed += text;
        onStreamed(streamed);
      });
    } catch (error) {
      if (isStillRunning(error)) await pause(POLL_DELAY);
      else if (error instanceof api.Problem || !delays.length) throw error;
      else await pause(delays.shift());
    }
  }
}
