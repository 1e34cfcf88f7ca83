/*
 * write-then-delete-lease on one key with a cold cache, as `race` runs it. Each atomic block is
 * one operation. A value is its writer's number, or FIRST. The monitor asserts that no schedule
 * ends stale; with -DPLAIN a set needs no lease, and SPIN must find one that does.
 *
 * Locals are cleared and no process exits, so SPIN stores no state that it does not need.
 */
#define NONE 0
#define FIRST 255
#define ME (_pid + 1)

#ifdef PLAIN
#define MAY_SET true
#else
#define MAY_SET (lease == ME)
#endif

byte database = FIRST;
byte cache = NONE;
byte lease = NONE;
byte ended;

active [READERS] proctype reader() {
  byte row;
  if
  :: d_step { cache != NONE -> ended++ }
  :: d_step { cache == NONE -> lease = (lease == NONE -> ME : lease) }
     row = database;
     d_step {
       if
       :: MAY_SET -> cache = row; lease = NONE
       :: else
       fi;
       row = NONE;
       ended++
     }
  fi;
end:
  false
}

active [WRITERS] proctype writer() {
  database = ME;
  d_step { cache = NONE; lease = NONE; ended++ }
end:
  false
}

active proctype monitor() {
  d_step { ended == READERS + WRITERS -> assert(cache == NONE || cache == database) }
end:
  false
}
