import * as z from 'zod/mini';
import { type NightState } from './state';
export declare const NIGHT_STATE: z.ZodMiniType<NightState>;
