const CONTROLS = "button, .spot, [role=radio], [role=checkbox], [role=option]";

let beganOnControl = false;

/** The first click of a double click answers a question, and the second would land on the next one. */
export const ONE_CLICK = {
  onMouseDownCapture(event: MouseEvent) {
    if (event.detail === 1) beganOnControl = (event.target as Element).closest(CONTROLS) !== null;
    else ignoreRepeat(event);
  },
  onClickCapture: ignoreRepeat,
};

function ignoreRepeat(event: MouseEvent): void {
  if (event.detail < 2 || !beganOnControl) return;
  event.preventDefault();
  event.stopPropagation();
}
