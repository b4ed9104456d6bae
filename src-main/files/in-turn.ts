const lastTasks = new Map<string, Promise<void>>();

/** Runs a task once the earlier tasks for the same path have ended, whether or not they succeeded. */
export async function inTurn(path: string, task: () => Promise<void>): Promise<void> {
  const thisTask = (lastTasks.get(path) ?? Promise.resolve()).then(task, task);
  lastTasks.set(path, thisTask);
  try {
    await thisTask;
  } finally {
    if (lastTasks.get(path) === thisTask) lastTasks.delete(path);
  }
}
