// The seconds of the player's timer.

/** Returns a switch. While it is on, `tick` is called each second that the person spends on the page. */
export function clock(tick: () => void): (isOn: boolean) => void {
  let interval: number | undefined;
  return (isOn) => {
    if (isOn) {
      interval ??= window.setInterval(() => !document.hidden && document.hasFocus() && tick(), 1000);
    } else {
      clearInterval(interval);
      interval = undefined;
    }
  };
}
