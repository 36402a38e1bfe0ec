// Drops the second tap of a double tap, which would land on whatever has replaced the first's target.

/** Milliseconds, and pixels. */
const SOON = 450;
const NEAR = 30;

/** @type {{time: number, x: number, y: number, button: Element | null} | undefined} */
let last;

/** @param {MouseEvent} event */
function guard(event) {
  const { timeStamp: time, clientX: x, clientY: y, target } = event;
  const button = target instanceof Element ? target.closest("button") : null;
  if (last && time - last.time < SOON) {
    const areTwoPeople = [button, last.button].every((each) => each?.matches(".person"));
    const isAccident =
      button && button === last.button
        ? !button.hasAttribute("data-repeats")
        : !areTwoPeople && Math.hypot(x - last.x, y - last.y) < NEAR;
    if (isAccident) {
      event.preventDefault();
      return event.stopPropagation();
    }
  }
  last = { time, x, y, button };
}

/** Buttons that are meant to be tapped in a run, such as Undo, have `data-repeats`. */
export function ignoreDoubleTaps() {
  addEventListener("click", guard, true);
  // Enter and Space are taps too. Any other key between two of them shows that both were meant.
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    else if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
