// XState's `sendTo` takes any id and any event, and `sendParent` any event. These two check them.
import {
  sendParent,
  sendTo,
  type ActionFunction,
  type AnyActorLogic,
  type EventFromLogic,
  type EventObject,
  type MachineContext,
  type NonReducibleUnknown,
} from 'xstate';

/** Makes an action that sends the event that `make` returns. */
export type Sender<Sent> = <Context extends MachineContext, Event extends EventObject>(
  make: (args: { context: Context; event: Event }) => Sent,
) => ActionFunction<Context, Event, Event, NonReducibleUnknown, never, never, never, never, never>;

/** Sends to a child. Give it the `actors` that `setup()` gets, and that child's part of `children`. */
export function senderTo<
  Actors extends Record<string, AnyActorLogic> = never,
  Children extends Record<string, keyof Actors> = never,
>(id: NoInfer<keyof Children & string>): Sender<EventFromLogic<Actors[Children[keyof Children]]>> {
  return (make) => sendTo(id, make);
}

/** Sends to the parent. Name its events: with none named, nothing can be sent. */
export function senderToParent<ParentEvent extends EventObject = never>(): Sender<
  NoInfer<ParentEvent>
> {
  return (make) => sendParent(make);
}
