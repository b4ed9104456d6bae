/** Gives a function that runs its work once the next frame is painted, unless newer work has come by then. */
export function latestAfterPaint(): (work: () => void) => void {
  let frame = 0;
  let timer: number | undefined;
  return (work) => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    // A frame's callbacks run before it is painted, and a timer that they set runs after.
    frame = requestAnimationFrame(() => (timer = setTimeout(work)));
  };
}
