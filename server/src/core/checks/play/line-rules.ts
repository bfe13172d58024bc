import { readRuleSet } from '../../games/go/rules';
import { ID } from '../../properties/lookup';
import { simpleTextOf } from '../../properties/node-values';
import type { GameRecord } from '../../record/game-record';
import { hasGameInfo } from '../../record/moves';
import { type NodeId, NONE, ROOT } from '../../syntax/tree';

function namesRules({ tree }: GameRecord): boolean {
  for (let property = 0; property < tree.propertyCount; property++) if (tree.code(property) === ID.RU) return true;
  return false;
}

/**
 * Where the root has no game-info, each variation may have its own, and so its own RU. Gives for each node a node whose
 * line has the same rules, and the same one for all such nodes. Nothing if one set of rules holds throughout.
 */
export function rulesByNode(record: GameRecord): Int32Array | undefined {
  const { tree } = record;
  if (tree.variationCount === 1 || hasGameInfo(record, ROOT) || !namesRules(record)) return undefined;
  const firstWithRules = new Map<string, NodeId>();
  const sameRulesAs = (node: NodeId): NodeId => {
    const rules = JSON.stringify(readRuleSet(simpleTextOf(tree, node, ID.RU)));
    if (!firstWithRules.has(rules)) firstWithRules.set(rules, node);
    return firstWithRules.get(rules) ?? node;
  };
  const byNode = new Int32Array(tree.nodeCount).fill(NONE);
  for (let node = ROOT + 1; node < tree.nodeCount; node++) {
    const inherited = byNode[tree.parent(node)];
    const settles = inherited === NONE && (hasGameInfo(record, node) || tree.firstChild(node) === NONE);
    byNode[node] = settles ? sameRulesAs(node) : inherited;
  }
  // A node above all game-info belongs to the line of its first child.
  for (let node = tree.nodeCount - 1; node >= ROOT; node--) if (byNode[node] === NONE) byNode[node] = byNode[node + 1];
  return byNode;
}
