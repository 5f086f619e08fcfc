// Teams of work-items that share one task's sums. The host defines IS_ROWS.

// Neighbouring work-items read neighbouring bytes: in rows as members of one team, and in columns
// as the same member of neighbouring teams.
typedef struct {
    int size, member;
    int spacing;  // between the members' local ids
    long task;
    __local Vector* shared;
} Team;

static INLINE void joinTeam(Team* team, int size, __local Vector* shared) {
    const int item = get_local_id(0);
    team->size = GROUP_SIZE == 1 ? 1 : size;
    const int teams = GROUP_SIZE / team->size;
    team->member = IS_ROWS ? item % team->size : item / teams;
    team->spacing = IS_ROWS ? 1 : teams;
    team->task = get_group_id(0) * (long)teams + (IS_ROWS ? item / team->size : item % teams);
    team->shared = shared;
}

// It leaves NaN out.
static INLINE Vector greater(Vector value, Vector best) { return value > best ? value : best; }

// Over the team's members, by halves. Every work-item of the group must call it.
static INLINE Vector combine(const Team* team, Vector value, bool adds) {
#if GROUP_SIZE > 1
    __local Vector* own = team->shared + get_local_id(0);
    *own = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int reach = team->size / 2; reach > 0; reach /= 2) {
        if (team->member < reach) {
            const Vector other = own[reach * team->spacing];
            *own = adds ? *own + other : greater(other, *own);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    value = own[-team->member * team->spacing];
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
    return value;
}

// A sum whose rounding errors do not grow with its length.
typedef struct {
    Vector sum, excess;
} Total;

static INLINE void addTo(Total* total, Vector term) {
    const Vector corrected = term - total->excess, next = total->sum + corrected;
    total->excess = (next - total->sum) - corrected;
    total->sum = next;
}

// On a CPU, a work-group is one work-item, and takes several tasks in turn.
#if GROUP_SIZE == 1
#define FOR_EACH_TASK(team, tasks)                                \
    const long tasksEach = ((tasks)-1) / get_num_groups(0) + 1;   \
    const long taskEnd = min((team.task + 1) * tasksEach, tasks); \
    for (team.task *= tasksEach; team.task < taskEnd; ++team.task)
#else
#define FOR_EACH_TASK(team, tasks)
#endif
