export declare function isOver(signals: Int32Array): boolean;
export declare function declareOver(signals: Int32Array): void;
/** False, without the lock, once the beam is over. */
export declare function lock(signals: Int32Array): boolean;
export declare function unlock(signals: Int32Array): void;
export declare function announceStage(signals: Int32Array): void;
/** Whether a stage was opened since the count was `stagesOpened`. */
export declare function awaitStage(signals: Int32Array, stagesOpened: number): boolean;
