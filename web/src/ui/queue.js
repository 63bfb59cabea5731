/**
 * @typedef {(<Outcome>(task: () => Outcome | Promise<Outcome>) => Promise<Outcome>)
 *   & {waiting: number}} InTurn `waiting` counts the tasks that have not begun.
 */

/**
 * Makes a function that runs tasks one at a time, in the order given. A task's failure goes to
 * its caller, and does not hold up the next.
 * @returns {InTurn}
 */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /** @type {InTurn} */
  const inTurn = (task) => {
    inTurn.waiting += 1;
    const outcome = last.then(() => {
      inTurn.waiting -= 1;
      return task();
    });
    last = outcome.catch(() => {});
    // A promise of its own, so that a failure which nobody awaits still reaches the shell.
    return outcome.then();
  };
  inTurn.waiting = 0;
  return inTurn;
}
