/** `spight` is a positional superko whose bans a pass lifts. */
export type KoRule = 'simple' | 'positional' | 'situational' | 'spight';

export interface RuleSet {
  /** Nothing when RU is absent or names no rule set that we know. */
  name?: string;
  ko: KoRule;
  /** `groups` allows the suicide of two or more stones only. */
  suicide: 'never' | 'groups' | 'always';
  scoring?: 'area' | 'territory';
}

/** Forbids only what nearly every rule set forbids. */
export const UNKNOWN_RULES: RuleSet = { ko: 'simple', suicide: 'never' };

/** Each with the other spellings that files use, in lower case and without punctuation. */
export const RULE_SETS: readonly (RuleSet & { name: string; aliases: string[] })[] = [
  { name: 'Japanese', ko: 'simple', suicide: 'never', scoring: 'territory', aliases: ['jpn', 'jp', 'japan', '日本'] },
  // The written Chinese rules have a superko, but tournaments void a triple ko instead.
  { name: 'Chinese', ko: 'simple', suicide: 'never', scoring: 'area', aliases: ['chn', 'cn', 'china', '中国'] },
  { name: 'Korean', ko: 'simple', suicide: 'never', scoring: 'territory', aliases: ['kor', 'kr', 'korea'] },
  { name: 'AGA', ko: 'situational', suicide: 'never', scoring: 'area', aliases: ['bga', 'french', 'agabutton'] },
  { name: 'NZ', ko: 'situational', suicide: 'always', scoring: 'area', aliases: ['newzealand'] },
  { name: 'GOE', ko: 'positional', suicide: 'groups', scoring: 'area', aliases: ['ing', 'inggoe'] },
  { name: 'Tromp-Taylor', ko: 'positional', suicide: 'groups', scoring: 'area', aliases: [] },
  { name: 'Chinese-OGS', ko: 'positional', suicide: 'never', scoring: 'area', aliases: [] },
  { name: 'Chinese-KGS', ko: 'positional', suicide: 'never', scoring: 'area', aliases: [] },
  { name: 'Stone-Scoring', ko: 'simple', suicide: 'never', scoring: 'area', aliases: [] },
];

const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]|rules?$/g, '');
const BY_NAME = new Map(
  RULE_SETS.flatMap((rules) => [rules.name, fold(rules.name), ...rules.aliases].map((name) => [name, rules])),
);

const KATAGO_PART =
  /ko(SIMPLE|POSITIONAL|SITUATIONAL|SPIGHT)|scor(?:e|ing)(AREA|TERRITORY)|sui([01])|tax(?:NONE|SEKI|ALL)|(?:button|fpok)[01]|whb(?:N-1|N|0)|komi-?[\d.]+/gy;

/** KataGo's compact form, such as `koSIMPLEscoreTERRITORYtaxSEKIsui0`. */
function readKataGoRules(text: string): RuleSet | undefined {
  const rules: RuleSet = { name: 'KataGo', ko: 'positional', suicide: 'groups', scoring: 'area' };
  let length = 0;
  for (const [part, ko, scoring, suicide] of text.matchAll(KATAGO_PART)) {
    length += part.length;
    if (ko) rules.ko = ko.toLowerCase() as KoRule;
    if (scoring) rules.scoring = scoring === 'AREA' ? 'area' : 'territory';
    if (suicide) rules.suicide = suicide === '1' ? 'groups' : 'never';
  }
  return length > 0 && length === text.length ? rules : undefined;
}

export const readRuleSet = (text: string): RuleSet =>
  BY_NAME.get(text) ?? BY_NAME.get(fold(text)) ?? readKataGoRules(text.trim()) ?? UNKNOWN_RULES;
