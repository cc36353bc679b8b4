/** All that a host can see of a turn, unrounded, as JSON has it. */
export function outputOf(dialogue) {
  const { said, approximate, decisions, effects } = dialogue.last;
  const state = dialogue.names(true).map((name) => [name, dialogue.marginal(name)]);
  const parameters = [...dialogue.parameters()];
  return JSON.parse(JSON.stringify({ turn: dialogue.turn, said, approximate, decisions, effects, state, parameters }));
}

export async function outputsOf(dialogue, turns) {
  const outputs = [];
  for (const turn of turns) {
    await dialogue.send(turn);
    outputs.push(outputOf(dialogue));
  }
  return outputs;
}
