/* Times Arb's integrator on the mass and the first two moments of a group's conditional density.
 *
 *     arb_groups DIGITS
 *
 * reads lines "NAME TAU ROWS y m eta y m eta ..." and prints "NAME MICROSECONDS MEAN" for each.
 *
 * Only the three integrals are timed. The mode and the range are found beforehand, and the best
 * time counts, over three ways to write the integrand and several runs with Arb's nodes cached.
 */
#include <flint/acb.h>
#include <flint/acb_calc.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define RUNS 3

typedef struct {
    ulong trials;
    double eta;
    arb_t odds;
} row;

typedef struct group group;

/* Writes prod (1 + exp(eta + b))^-m as exp(exponent - k b) / divisor, by updating those two, and returns k. */
typedef ulong spelling(acb_t exponent, acb_t divisor, const group *, const acb_t b, int analytic, slong bits);

struct group {
    row *rows;
    int count;
    ulong successes;
    double tau, mode, height;
    arb_t gaussian; /* -1 / (2 tau^2) */
    spelling *spell;
    int moment;
};

static ulong as_powers(acb_t exponent, acb_t divisor, const group *g, const acb_t b, int analytic, slong bits) {
    (void)exponent, (void)analytic;
    acb_t tilt, factor;
    acb_init(tilt), acb_init(factor);
    acb_exp(tilt, b, bits);
    for (const row *r = g->rows; r < g->rows + g->count; r++) {
        acb_mul_arb(factor, tilt, r->odds, bits);
        acb_add_ui(factor, factor, 1, bits);
        acb_pow_ui(factor, factor, r->trials, bits);
        acb_mul(divisor, divisor, factor, bits);
    }
    acb_clear(tilt), acb_clear(factor);
    return 0;
}

/* Rows whose log odds pass `turn` use log(1 + e^u) = u + log(1 + e^-u). Returns the sum of their trials. */
static ulong add_logarithms(acb_t exponent, const group *g, const acb_t b, double turn, int analytic, slong bits) {
    acb_t tilt, u;
    acb_init(tilt), acb_init(u);
    acb_exp(tilt, b, bits);
    double real = arf_get_d(arb_midref(acb_realref(b)), ARF_RND_DOWN);
    ulong turned = 0;
    for (const row *r = g->rows; r < g->rows + g->count; r++) {
        if (r->eta + real > turn) {
            turned += r->trials;
            acb_set_d(u, -r->eta);
            acb_addmul_ui(exponent, u, r->trials, bits);
            acb_sub(u, u, b, bits);
            acb_exp(u, u, bits);
        } else {
            acb_mul_arb(u, tilt, r->odds, bits);
        }
        acb_add_ui(u, u, 1, bits);
        acb_log_analytic(u, u, analytic, bits);
        acb_submul_ui(exponent, u, r->trials, bits);
    }
    acb_clear(tilt), acb_clear(u);
    return turned;
}

static ulong as_logarithms(acb_t exponent, acb_t divisor, const group *g, const acb_t b, int analytic, slong bits) {
    (void)divisor;
    return add_logarithms(exponent, g, b, INFINITY, analytic, bits);
}

static ulong as_turned(acb_t exponent, acb_t divisor, const group *g, const acb_t b, int analytic, slong bits) {
    (void)divisor;
    return add_logarithms(exponent, g, b, 0, analytic, bits);
}

static int evaluate(acb_ptr value, const acb_t b, void *context, slong order, slong bits) {
    const group *g = context;
    acb_t exponent, divisor, scratch;
    acb_init(exponent), acb_init(divisor), acb_init(scratch);
    acb_set_d(exponent, -g->height);
    acb_one(divisor);
    /* One product with b, not two that nearly cancel, keeps the enclosure on a wide ball tight. */
    slong linear = g->successes - g->spell(exponent, divisor, g, b, order > 0, bits);
    acb_addmul_si(exponent, b, linear, bits);
    acb_sqr(scratch, b, bits);
    acb_addmul_arb(exponent, scratch, g->gaussian, bits);
    acb_exp(value, exponent, bits);
    if (!acb_is_one(divisor)) acb_div(value, value, divisor, bits);
    acb_set_d(scratch, -g->mode);
    acb_add(scratch, scratch, b, bits);
    for (int power = g->moment; power > 0; power--) acb_mul(value, value, scratch, bits);
    acb_clear(exponent), acb_clear(divisor), acb_clear(scratch);
    return 0;
}

static double log_density(const group *g, double b) {
    double value = b * (g->successes - b / (2 * g->tau * g->tau));
    for (const row *r = g->rows; r < g->rows + g->count; r++) {
        double u = r->eta + b;
        value -= r->trials * (u > 0 ? u + log1p(exp(-u)) : log1p(exp(u)));
    }
    return value;
}

/* Negative below the mode, positive above it. */
static double falling(const group *g, double b) {
    double rate = b / (g->tau * g->tau) - g->successes;
    for (const row *r = g->rows; r < g->rows + g->count; r++) rate += r->trials / (1 + exp(-r->eta - b));
    return rate;
}

static double drop(const group *g, double b) { return g->height - log_density(g, b); }

/* Where f passes `level`, between a point below it and one above it. */
static double crossing(double (*f)(const group *, double), const group *g, double level, double below, double above) {
    for (int halving = 0; halving < 100; halving++) {
        double middle = (below + above) / 2;
        *(f(g, middle) < level ? &below : &above) = middle;
    }
    return above;
}

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e6 * now.tv_sec + 1e-3 * now.tv_nsec;
}

static void race(const char *name, group *g, int digits, slong goal, slong bits) {
    static spelling *const spellings[] = {as_turned, as_logarithms, as_powers};
    g->mode = crossing(falling, g, 0, -1e6, 1e6);
    g->height = log_density(g, g->mode);
    double negligible = digits * log(10) + 12, fastest = INFINITY;

    acb_ptr ends = _acb_vec_init(2), integrals = _acb_vec_init(3);
    acb_set_d(ends, crossing(drop, g, negligible, g->mode, -1e6));
    acb_set_d(ends + 1, crossing(drop, g, negligible, g->mode, 1e6));
    arb_t mean, mode;
    mag_t absolute;
    arb_init(mean), arb_init(mode), mag_init(absolute);
    arb_set_d(mode, g->mode);
    mag_set_ui_2exp_si(absolute, 1, -(goal + 4));
    acb_calc_integrate_opt_t limits;
    acb_calc_integrate_opt_init(limits);
    limits->eval_limit = 10000000;

    for (int way = 0; way < 3; way++) {
        g->spell = spellings[way];
        double time = 0;
        for (int run = 0; run < RUNS && time <= 3 * fastest; run++) {
            time = -microseconds();
            for (g->moment = 0; g->moment <= 2; g->moment++)
                acb_calc_integrate(integrals + g->moment, evaluate, g, ends, ends + 1, goal, absolute, limits, bits);
            time += microseconds();
            if (time >= fastest || acb_rel_accuracy_bits(integrals) <= 3.2 * digits) continue;
            fastest = time;
            arb_div(mean, acb_realref(integrals + 1), acb_realref(integrals), bits);
            arb_add(mean, mean, mode, bits);
        }
    }
    char *text = arb_get_str(mean, digits, ARB_STR_NO_RADIUS);
    printf("%s %.1f %s\n", name, fastest, text);
    flint_free(text);
    arb_clear(mean), arb_clear(mode), mag_clear(absolute);
    _acb_vec_clear(ends, 2), _acb_vec_clear(integrals, 3);
}

static int read_rows(group *g, slong bits) {
    for (row *r = g->rows; r < g->rows + g->count; r++) {
        ulong successes;
        if (scanf("%lu %lu %lf", &successes, &r->trials, &r->eta) != 3) return 0;
        g->successes += successes;
        arb_init(r->odds);
        arb_set_d(r->odds, r->eta);
        arb_exp(r->odds, r->odds, bits);
    }
    return 1;
}

int main(int count, char **arguments) {
    int digits = count == 2 ? atoi(arguments[1]) : 0;
    if (digits < 1) {
        fputs("usage: arb_groups DIGITS\n", stderr);
        return 2;
    }
    slong goal = 6 + (slong)(digits * log2(10)), bits = goal + 40;
    char name[100];
    for (group g = {0}; scanf("%99s %lf %d", name, &g.tau, &g.count) == 3; g = (group){0}) {
        g.rows = g.count > 0 ? calloc(g.count, sizeof(row)) : NULL;
        if (!g.rows || !read_rows(&g, bits)) {
            fprintf(stderr, "cannot read the rows of %s\n", name);
            return 2;
        }
        arb_init(g.gaussian);
        arb_set_d(g.gaussian, g.tau);
        arb_sqr(g.gaussian, g.gaussian, bits);
        arb_mul_si(g.gaussian, g.gaussian, -2, bits);
        arb_inv(g.gaussian, g.gaussian, bits);
        race(name, &g, digits, goal, bits);
        for (int i = 0; i < g.count; i++) arb_clear(g.rows[i].odds);
        arb_clear(g.gaussian);
        free(g.rows);
    }
    return 0;
}
