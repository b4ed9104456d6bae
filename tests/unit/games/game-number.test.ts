import { expect, onTestFinished, test, vi } from 'vitest';
import { numberOfDate, readGameNumber } from '../../../src-shared/games/game-number';

test.each(['12345', ' 12345\n', '#12345', '012345', '12,345', '12.345', '12\u202f345', '１２３４５'])(
  '%j is game 12345',
  (text) => expect(readGameNumber(text)).toBe(12345),
);

test.each(['', '0', '-1', '1.5', '1,23', '1e3', '0x10', 'ten', '1000000000'])('%j is no game number', (text) => {
  expect(readGameNumber(text)).toBeNull();
});

test.each(['Pacific/Kiritimati', 'UTC', 'Pacific/Pago_Pago'])('a date has one number all day in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  const times = ['2027-03-14T00:00', '2027-03-14T23:59', '2027-03-15T00:00'];
  expect(times.map((time) => numberOfDate(new Date(time)))).toEqual([20270314, 20270314, 20270315]);
});
