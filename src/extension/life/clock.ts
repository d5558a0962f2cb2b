import type { Clock } from '../../core/common/Clock';

export const clock: Pick<Clock, 'after'> = {
  after: (ms, callback) => {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
