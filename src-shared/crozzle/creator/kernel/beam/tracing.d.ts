/** Set by the compiler. The kernel that fitting uses notes every weight that it reads. */
declare const TRACING: i32;
