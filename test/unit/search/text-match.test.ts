import assert from 'node:assert/strict';
import { textTest } from '../../../server/src/core/search/text-match';

describe('a name or an event', () => {
  for (const [wanted, found, others] of [
    ['Cho U', ['Cho U', 'U, Cho', 'Xie Yimin & Cho U'], ['Cho Chikun', 'Cho Hunhyun']],
    ['Li He', ['Li He'], ['Li Qincheng', 'Chen Linxin']],
    ['shus', ['Honinbo Shūsaku', 'Shusai'], ['Kyushusei']],
    ['1st Meijin', ['1st Meijin'], ['21st Meijin']],
    ['sedol lee', ['Lee Se-dol', 'Lee Sedol', 'LeeSedol'], ['Lee Changho']],
    ['se-dol', ['Lee Se-dol', 'Lee Sedol'], []],
    ['Lee Chang Ho', ['Lee Chang-ho', 'Lee Changho'], ['Lee Chang']],
    ['women’s', ["Women's Kisei"], []],
    ['zero', ['LeelaZero', 'leela_zero', '40zero'], []],
    ['秀策', ['本因坊秀策'], ['本因坊秀和']],
    ['2016-03', ['2016-03-09'], ['2016-04-03']],
    ['', ['Ann', null], []],
  ])
    it(`is found by "${wanted}"`, () => assert.deepEqual([...found, ...others].filter(textTest(wanted)), found));
});
