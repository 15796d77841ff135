import { CommandError, type Command } from '../commands/command';
import type { Core } from '../core';
import { failingJobs, retryJobs, type FailingJob } from './failing-jobs';

const describe = ({ id, name, hasGivenUp, tries, subject, reason }: FailingJob) =>
  `${id} ${name} ${subject ?? ''}: ${hasGivenUp ? 'gave up' : 'will try again'} after ${tries}: ${reason}`;

const list: Command<Core> = {
  name: 'jobs list',
  define: (command) => command.description('list the jobs that have failed and are yet to succeed'),
  async run(context) {
    const jobs = await failingJobs(context);
    return { lines: jobs.length > 0 ? jobs.map(describe) : ['No job is failing.'] };
  },
};

const retry: Command<Core, { id: string }> = {
  name: 'jobs retry',
  define: (command) =>
    command
      .description('run a failed job again now')
      .argument('<id>', 'its id in "jobs list", or "all"'),
  async run(context, { id }) {
    const count = await retryJobs(context, id);
    if (count === 0 && id !== 'all')
      throw new CommandError(`No failed job has the id ${id}. See: baodan jobs list`);
    return { lines: [`${count} will run again.`] };
  },
};

export const jobCommands = [list, retry];
