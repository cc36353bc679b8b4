/** Model-written. In the middle of a task, each sort competes with the domain's tasks. */
export const TALK: readonly (readonly string[])[] = [
  "yes; yes please; that's right; ok go ahead; sounds good, thanks; yes, book it; that's fine; yes I do; confirm it",
  "no; no thanks; that's wrong; no that's not right; not that one; no I don't; that doesn't work for me",
  "change it; can I change that; change the day; can we change the time; I want a different one; move it to later",
  "can I move it to; can we do it on; could you make it; another day; a different time; I can't come on; I can't make that",
  "actually make it two; no I meant the other one; sorry, I said Monday; make that tomorrow instead; I'd rather have the first",
  "cancel; cancel that; I want to cancel; cancel it please; never mind; forget it; stop; start again; go back; undo that",
  "say that again; sorry, what; can you repeat that; what did I say; which one was it; what do you mean",
  "help; I need help; what can I say; what are the options; what do you have; why do you need that",
  "I don't know; I'm not sure; I don't mind; any will do; whenever you like; skip that; hold on a moment; let me check",
  "I want to talk to a person; put me through to someone; can I speak to a human",
  "hello; good morning; thank you; that's all; goodbye",
].map((sort) => sort.split("; "));

export const FRAMES: readonly string[] = [
  "I need to; I need a; I need my; I want to; I want a; I would like to; I'd like a; I have a; I'm looking for a",
  "can I; can you; could you please; can I get a; please tell me; help me with my; give me the; let me know if",
  "what is the; what's my; how do I; where do I; is there a; do you have; are you; it is",
].flatMap((sort) => sort.split("; "));
