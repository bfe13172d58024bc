import assert from 'node:assert/strict';
import {
  handicapBonusOf,
  makeCompactRules,
  makeRuleSet,
  readRuleSet,
  RULE_SETS,
  UNKNOWN_RULES,
} from '../../../../server/src/core/games/go/rules';

describe('Go rules', () => {
  // The compact forms are those that KataGo 1.16.4 makes of the same texts.
  for (const [text, compact] of [
    ['jpn', 'koSIMPLEscoreTERRITORYtaxSEKIsui0'],
    ['Chinese', 'koSIMPLEscoreAREAtaxNONEsui0whbNfpok1'],
    ['aga-button', 'koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1fpok1'],
    ['Ing', 'koPOSITIONALscoreAREAtaxNONEsui1fpok1'],
    ['StoneScoring', 'koSIMPLEscoreAREAtaxALLsui0fpok1'],
    ['koSIMPLE', 'koSIMPLEscoreAREAtaxNONEsui1'],
    ['scoreTERRITORY', 'koPOSITIONALscoreTERRITORYtaxSEKIsui1'],
    ['koSIMPLEscoreAREAtaxALLsui0button1whbN-1komi7.5', 'koSIMPLEscoreAREAtaxALLsui0button1whbN-1'],
  ])
    it(`reads all of ${text}`, () => assert.equal(makeCompactRules(readRuleSet(text)), compact));

  it('knows no other text', () => {
    for (const text of ['', 'house rules', 'koSIMPLE and more', 'constructor'])
      assert.equal(readRuleSet(text), UNKNOWN_RULES);
  });

  it('writes what it reads', () => {
    for (const rules of [...RULE_SETS, UNKNOWN_RULES, readRuleSet('koSPIGHTtaxSEKIwhbN')])
      assert.deepEqual(readRuleSet(makeRuleSet(rules)), rules);
    assert.equal(makeRuleSet({ ...readRuleSet('Japanese'), tax: 'all' }), 'koSIMPLEscoreTERRITORYtaxALLsui0');
  });

  it('gives White the bonus for a handicap', () => {
    const bonuses = (name) => [0, 1, 2, 9].map((stones) => handicapBonusOf(readRuleSet(name), stones)).join(' ');
    assert.deepEqual(['Chinese', 'AGA', 'NZ', 'Japanese'].map(bonuses), ['0 0 2 9', '0 0 1 8', '0 0 0 0', '0 0 0 0']);
  });
});
