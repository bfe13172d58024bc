/** `spight` is a positional superko whose bans a pass lifts. */
export type KoRule = 'simple' | 'positional' | 'situational' | 'spight';

/** What RU says about which moves are legal and how a game is counted. */
export interface RuleSet {
  /** Nothing when RU is absent or names no rule set that we know. `KataGo` for KataGo's compact form. */
  readonly name?: string;
  readonly ko: KoRule;
  /** `groups` allows the suicide of two or more stones only. */
  readonly suicide: 'never' | 'groups' | 'always';
  /** Nothing when the rules are unknown. */
  readonly scoring?: 'area' | 'territory';
  /** Which eyes count for nobody: none, those in a seki, or also two of every living group. */
  readonly tax: 'none' | 'seki' | 'all';
  /** The first side to pass gets half a point. */
  readonly button: boolean;
  /** The points that White gets for a handicap of N stones. */
  readonly handicapBonus: '0' | 'N-1' | 'N';
  /** Under area scoring, a side may pass before it has captured the dead stones. */
  readonly friendlyPass: boolean;
}

type NamedRuleSet = RuleSet & { readonly name: string };

/** Forbids only what nearly every rule set forbids. */
export const UNKNOWN_RULES: RuleSet = Object.freeze({
  ko: 'simple',
  suicide: 'never',
  tax: 'none',
  button: false,
  handicapBonus: '0',
  friendlyPass: false,
});

const variant = (base: RuleSet, name: string, differences: Partial<RuleSet> = {}): NamedRuleSet =>
  Object.freeze({ ...base, ...differences, name });

export const JAPANESE_RULES = variant(UNKNOWN_RULES, 'Japanese', { scoring: 'territory', tax: 'seki' });
const AREA: RuleSet = { ...UNKNOWN_RULES, scoring: 'area', friendlyPass: true };
// The written Chinese rules have a superko, but tournaments void a triple ko instead.
const CHINESE = variant(AREA, 'Chinese', { handicapBonus: 'N' });
const AGA = variant(AREA, 'AGA', { ko: 'situational', handicapBonus: 'N-1' });
const TROMP_TAYLOR = variant(AREA, 'Tromp-Taylor', { ko: 'positional', suicide: 'groups', friendlyPass: false });

/** Each counts a game as KataGo does under the same name. */
export const RULE_SETS: readonly NamedRuleSet[] = Object.freeze([
  JAPANESE_RULES,
  CHINESE,
  variant(JAPANESE_RULES, 'Korean'),
  AGA,
  variant(AREA, 'NZ', { ko: 'situational', suicide: 'always' }),
  variant(AREA, 'GOE', { ko: 'positional', suicide: 'groups' }),
  TROMP_TAYLOR,
  variant(CHINESE, 'Chinese-OGS', { ko: 'positional' }),
  variant(CHINESE, 'Chinese-KGS', { ko: 'positional' }),
  variant(AREA, 'Stone-Scoring', { tax: 'all' }),
  variant(AGA, 'AGA-Button', { button: true }),
]);

/** The other spellings that files use, in lower case and without punctuation. */
const ALIASES: Partial<Record<string, string[]>> = {
  Japanese: ['jpn', 'jp', 'japan', '日本'],
  Chinese: ['chn', 'cn', 'china', '中国'],
  Korean: ['kor', 'kr', 'korea'],
  AGA: ['bga', 'french'],
  NZ: ['newzealand'],
  GOE: ['ing', 'inggoe'],
};

const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]|rules?$/g, '');
const BY_NAME = new Map(
  RULE_SETS.flatMap((rules) =>
    [rules.name, fold(rules.name), ...(ALIASES[rules.name] ?? [])].map((name) => [name, rules]),
  ),
);

const COMPACT_PART =
  /ko(SIMPLE|POSITIONAL|SITUATIONAL|SPIGHT)|scor(?:e|ing)(AREA|TERRITORY)|tax(NONE|SEKI|ALL)|sui([01])|button([01])|whb(N-1|N|0)|fpok([01])|komi-?[\d.]+/gy;

/** As in KataGo, a part that is left out is as in Tromp-Taylor rules, except that territory scoring taxes a seki. */
function readCompactRules(text: string): RuleSet | undefined {
  const parts = [...text.matchAll(COMPACT_PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join('') !== text) return undefined;
  const [ko = 'POSITIONAL', scoring = 'AREA', tax, suicide, button, handicapBonus = '0', friendlyPass] = Array.from(
    { length: 7 },
    (_, index) => parts.findLast((part) => part[index + 1])?.[index + 1],
  );
  return {
    name: 'KataGo',
    ko: ko.toLowerCase() as KoRule,
    suicide: suicide === '0' ? 'never' : 'groups',
    scoring: scoring === 'AREA' ? 'area' : 'territory',
    tax: (tax?.toLowerCase() as RuleSet['tax'] | undefined) ?? (scoring === 'AREA' ? 'none' : 'seki'),
    button: button === '1',
    handicapBonus: handicapBonus as RuleSet['handicapBonus'],
    friendlyPass: friendlyPass === '1',
  };
}

/** Reads the text of RU: a name in any usual spelling, or KataGo's compact form. Anything else is `UNKNOWN_RULES`. */
export const readRuleSet = (text: string): RuleSet =>
  BY_NAME.get(text) ?? BY_NAME.get(fold(text)) ?? readCompactRules(text.trim()) ?? UNKNOWN_RULES;

/** KataGo's compact form, such as `koSIMPLEscoreTERRITORYtaxSEKIsui0`. It cannot allow the suicide of one stone. */
export const makeCompactRules = (rules: RuleSet): string =>
  [
    `ko${rules.ko.toUpperCase()}`,
    `score${rules.scoring === 'area' ? 'AREA' : 'TERRITORY'}`,
    `tax${rules.tax.toUpperCase()}`,
    rules.suicide === 'never' ? 'sui0' : 'sui1',
    rules.button ? 'button1' : '',
    rules.handicapBonus === '0' ? '' : `whb${rules.handicapBonus}`,
    rules.friendlyPass ? 'fpok1' : '',
  ].join('');

/** The text for RU: the name if that says it all, and otherwise the compact form. Empty for unknown rules. */
export function makeRuleSet(rules: RuleSet): string {
  if (!rules.scoring) return '';
  const compact = makeCompactRules(rules);
  const named = BY_NAME.get(rules.name ?? '');
  return named && makeCompactRules(named) === compact ? named.name : compact;
}

/** The points that White gets, beside the komi, for this many handicap stones. */
export const handicapBonusOf = ({ handicapBonus }: RuleSet, stones: number): number =>
  stones < 2 ? 0 : { '0': 0, 'N-1': stones - 1, N: stones }[handicapBonus];
