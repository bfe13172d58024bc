import {
  ErrorCodes,
  ExitNotification,
  InitializeRequest,
  Message,
  type MessageStrategy,
  type MessageWriter,
  ResponseError,
  type ResponseMessage,
  ShutdownRequest,
} from 'vscode-languageserver';

type Phase = 'new' | 'running' | 'shut down';

function objectionTo(method: string, phase: Phase): ResponseError | undefined {
  if (phase === 'shut down') return new ResponseError(ErrorCodes.InvalidRequest, 'The server has been shut down.');
  if (method === InitializeRequest.method)
    return phase === 'new'
      ? undefined
      : new ResponseError(ErrorCodes.InvalidRequest, 'The server is initialized already.');
  return phase === 'new' ? new ResponseError(ErrorCodes.ServerNotInitialized, 'Send initialize first.') : undefined;
}

/**
 * The protocol's order, which its library leaves to us: before `initialize` and after `shutdown`, a request is an error
 * and any notification but `exit` is dropped.
 */
export function enforceLifecycle(writer: MessageWriter): MessageStrategy {
  let phase: Phase = 'new';
  return {
    handleMessage(message, next) {
      if (Message.isNotification(message) && phase !== 'running' && message.method !== ExitNotification.method) return;
      if (Message.isRequest(message)) {
        const { jsonrpc, id, method } = message;
        const error = objectionTo(method, phase)?.toJson();
        if (error) return writer.write({ jsonrpc, id, error } as ResponseMessage);
        if (method === InitializeRequest.method) phase = 'running';
        if (method === ShutdownRequest.method) phase = 'shut down';
      }
      return next(message);
    },
  };
}
