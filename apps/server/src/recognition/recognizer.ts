export interface Recognizer {
  close: () => Promise<void>;
}

export const openRecognizer = (): Recognizer => ({ close: () => Promise.resolve() });
