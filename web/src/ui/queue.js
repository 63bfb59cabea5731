/**
 * Makes a function that runs tasks one at a time, in the order given. A task's failure goes to
 * its caller, and does not hold up the next.
 * @returns {<Outcome>(task: () => Outcome | Promise<Outcome>) => Promise<Outcome>}
 */
export function oneAtATime() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (task) => {
    const outcome = last.then(task);
    last = outcome.catch(() => {});
    // A promise of its own, so that a failure which nobody awaits still reaches the shell.
    return outcome.then();
  };
}
