/* Times Arb's integrator on the mass and the first two moments of a group's conditional density.
 *
 *     arb_groups DIGITS [FAMILY]
 *
 * reads lines "NAME TAU ROWS y m eta y m eta ..." and prints "NAME MICROSECONDS MEAN" for each.
 * A Poisson row has its count for y, and m = 1.
 *
 * Only the three integrals are timed. The mode, the range and any part of it where the likelihood is 1 are found
 * beforehand. The best CPU time counts, over several ways to write the integrand and several runs with nodes cached.
 */
#include <flint/acb.h>
#include <flint/acb_calc.h>
#include <flint/acb_hypgeom.h>
#include <flint/arb_hypgeom.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define RUNS 3
#define MOST_SPELLINGS 4

typedef struct {
    ulong successes, trials;
    double eta;
    arb_t exp_eta;
} row;

/* The likelihood at b, as exp(exponent + linear b) times / over. */
typedef struct {
    acb_t exponent, times, over;
    slong linear;
} product;

typedef struct group group;

/* One way to write the likelihood, up to a constant. It updates a product that starts at a constant. */
typedef void spelling(product *, const group *, const acb_t b, int analytic, slong bits);

typedef struct {
    const char *name;
    /* A row's log-likelihood in doubles, with the constant that the spellings have. */
    double (*log_likelihood)(const row *, double b);
    /* How many times a row's likelihood has the factor exp(-exp(eta + b)). */
    ulong (*exposure)(const row *);
    spelling *spellings[MOST_SPELLINGS];
} family;

struct group {
    const family *family;
    row *rows;
    int count;
    ulong successes;
    double tau, mode, height;
    arb_t gaussian; /* -1 / (2 tau^2) */
    arb_t rate;     /* the sum of exposure exp(eta) */
    spelling *spell;
    int moment;
    slong evaluations;
};

#define EACH_ROW(r, g) for (const row *r = (g)->rows; r < (g)->rows + (g)->count; r++)

static double middle(const acb_t b) { return arf_get_d(arb_midref(acb_realref(b)), ARF_RND_DOWN); }

/* Multiplies by chance^power, directly or through its logarithm. It overwrites `chance`. */
static void multiply(product *p, acb_t chance, ulong power, int by_logarithm, int analytic, slong bits) {
    if (power == 0) return;
    if (by_logarithm) {
        acb_log_analytic(chance, chance, analytic, bits);
        acb_addmul_ui(p->exponent, chance, power, bits);
    } else {
        acb_pow_ui(chance, chance, power, bits);
        acb_mul(p->times, p->times, chance, bits);
    }
}

/* The logit: exp(y b) / (1 + exp(eta + b))^m. */

static double logit_row(const row *r, double b) {
    double u = r->eta + b;
    return r->successes * b - r->trials * (u > 0 ? u + log1p(exp(-u)) : log1p(exp(u)));
}

static void logit_powers(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    (void)analytic;
    acb_t tilt, factor;
    acb_init(tilt), acb_init(factor);
    acb_exp(tilt, b, bits);
    p->linear = g->successes;
    EACH_ROW(r, g) {
        acb_mul_arb(factor, tilt, r->exp_eta, bits);
        acb_add_ui(factor, factor, 1, bits);
        acb_pow_ui(factor, factor, r->trials, bits);
        acb_mul(p->over, p->over, factor, bits);
    }
    acb_clear(tilt), acb_clear(factor);
}

/* Rows whose log odds pass `turn` use log(1 + e^u) = u + log(1 + e^-u). */
static void logit_sum(product *p, const group *g, const acb_t b, double turn, int analytic, slong bits) {
    acb_t tilt, u;
    acb_init(tilt), acb_init(u);
    acb_exp(tilt, b, bits);
    double real = middle(b);
    p->linear = g->successes;
    EACH_ROW(r, g) {
        if (r->eta + real > turn) {
            p->linear -= r->trials;
            acb_set_d(u, -r->eta);
            acb_addmul_ui(p->exponent, u, r->trials, bits);
            acb_sub(u, u, b, bits);
            acb_exp(u, u, bits);
        } else {
            acb_mul_arb(u, tilt, r->exp_eta, bits);
        }
        acb_add_ui(u, u, 1, bits);
        acb_log_analytic(u, u, analytic, bits);
        acb_submul_ui(p->exponent, u, r->trials, bits);
    }
    acb_clear(tilt), acb_clear(u);
}

static void logit_logarithms(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    logit_sum(p, g, b, INFINITY, analytic, bits);
}

static void logit_turned(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    logit_sum(p, g, b, 0, analytic, bits);
}

/* The probit: Phi(eta + b)^y Phi(-eta - b)^(m - y), with one error function for each row. */

static double log_phi(double u) {
    if (u < -30) return -u * u / 2 - log(-u * sqrt(2 * M_PI));
    double rarer = erfc(fabs(u) * M_SQRT1_2) / 2;
    return u < 0 ? log(rarer) : log1p(-rarer);
}

static double probit_row(const row *r, double b) {
    return r->successes * log_phi(r->eta + b) + (r->trials - r->successes) * log_phi(-r->eta - b);
}

/* erfc(z), by Arb's real functions at a node, and at a low precision where only a bound is wanted. */
static void complementary_error(acb_t z, int by_erf, int analytic, slong bits) {
    if (acb_is_real(z))
        (by_erf ? arb_hypgeom_erf : arb_hypgeom_erfc)(acb_realref(z), acb_realref(z), bits);
    else
        (by_erf ? acb_hypgeom_erf : acb_hypgeom_erfc)(z, z, analytic ? 53 : bits);
    if (by_erf) acb_sub_ui(z, z, 1, bits), acb_neg(z, z);
}

static void probit(product *p, const group *g, const acb_t b, int by_erf, int by_logarithm, int analytic, slong bits) {
    acb_t rarer, commoner;
    arb_t root_half;
    acb_init(rarer), acb_init(commoner), arb_init(root_half);
    arb_rsqrt_ui(root_half, 2, bits);
    double real = middle(b);
    EACH_ROW(r, g) {
        int success_is_rarer = r->eta + real < 0;
        ulong rare = success_is_rarer ? r->successes : r->trials - r->successes;
        acb_set_d(rarer, r->eta);
        acb_add(rarer, rarer, b, bits);
        acb_mul_arb(rarer, rarer, root_half, bits);
        if (success_is_rarer) acb_neg(rarer, rarer);
        /* With no rare outcome, only the absolute error of its chance matters. */
        complementary_error(rarer, by_erf || rare == 0, analytic, bits);
        acb_mul_2exp_si(rarer, rarer, -1);
        acb_neg(commoner, rarer);
        acb_add_ui(commoner, commoner, 1, bits);
        multiply(p, rarer, rare, by_logarithm, analytic, bits);
        multiply(p, commoner, r->trials - rare, by_logarithm, analytic, bits);
    }
    acb_clear(rarer), acb_clear(commoner), arb_clear(root_half);
}

static void erfc_powers(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    probit(p, g, b, 0, 0, analytic, bits);
}

static void erfc_logarithms(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    probit(p, g, b, 0, 1, analytic, bits);
}

static void erf_powers(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    probit(p, g, b, 1, 0, analytic, bits);
}

static void erf_logarithms(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    probit(p, g, b, 1, 1, analytic, bits);
}

/* The cloglog: (1 - exp(-exp(eta + b)))^y exp(-(m - y) exp(eta + b)), with all the failures in one term. */

static ulong failures(const row *r) { return r->trials - r->successes; }

static double cloglog_row(const row *r, double b) {
    double u = r->eta + b, rate = exp(u);
    double success = u < -40 ? u : u < 0 ? log(-expm1(-rate)) : log1p(-exp(-rate));
    return r->successes * success - (failures(r) ? failures(r) * rate : 0);
}

static void cloglog(product *p, const group *g, const acb_t b, int by_expm1, int by_logarithm, int analytic, slong bits) {
    acb_t tilt, chance;
    acb_init(tilt), acb_init(chance);
    acb_exp(tilt, b, bits);
    acb_neg(tilt, tilt);
    acb_addmul_arb(p->exponent, tilt, g->rate, bits);
    EACH_ROW(r, g) {
        if (r->successes == 0) continue;
        acb_mul_arb(chance, tilt, r->exp_eta, bits);
        if (by_expm1)
            acb_expm1(chance, chance, bits);
        else
            acb_exp(chance, chance, bits), acb_sub_ui(chance, chance, 1, bits);
        acb_neg(chance, chance);
        multiply(p, chance, r->successes, by_logarithm, analytic, bits);
    }
    acb_clear(tilt), acb_clear(chance);
}

static void exp_powers(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    cloglog(p, g, b, 0, 0, analytic, bits);
}

static void exp_logarithms(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    cloglog(p, g, b, 0, 1, analytic, bits);
}

static void expm1_powers(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    cloglog(p, g, b, 1, 0, analytic, bits);
}

static void expm1_logarithms(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    cloglog(p, g, b, 1, 1, analytic, bits);
}

/* Poisson: exp(y b - exp(eta + b)), with all the rows in one term. */

static ulong once(const row *r) { return r->trials; }

static double poisson_row(const row *r, double b) { return r->successes * b - exp(r->eta + b); }

static void poisson_exponent(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    (void)analytic;
    acb_t tilt;
    acb_init(tilt);
    acb_exp(tilt, b, bits);
    acb_submul_arb(p->exponent, tilt, g->rate, bits);
    p->linear = g->successes;
    acb_clear(tilt);
}

static void poisson_power(product *p, const group *g, const acb_t b, int analytic, slong bits) {
    acb_t tilt;
    acb_init(tilt);
    acb_exp(tilt, b, bits);
    acb_submul_arb(p->exponent, tilt, g->rate, bits);
    multiply(p, tilt, g->successes, 0, analytic, bits);
    acb_clear(tilt);
}

static const family FAMILIES[] = {
    {"binomial-logit", logit_row, NULL, {logit_turned, logit_logarithms, logit_powers}},
    {"binomial-probit", probit_row, NULL, {erfc_powers, erfc_logarithms, erf_powers, erf_logarithms}},
    {"binomial-cloglog", cloglog_row, failures, {expm1_powers, expm1_logarithms, exp_powers, exp_logarithms}},
    {"poisson-log", poisson_row, once, {poisson_exponent, poisson_power}},
};

static int evaluate(acb_ptr value, const acb_t b, void *context, slong order, slong bits) {
    group *g = context;
    g->evaluations++;
    product p = {.linear = 0};
    acb_t scratch;
    acb_init(p.exponent), acb_init(p.times), acb_init(p.over), acb_init(scratch);
    acb_set_d(p.exponent, -g->height);
    acb_one(p.times), acb_one(p.over);
    if (g->spell) g->spell(&p, g, b, order > 0, bits);
    /* One product with b, not two that nearly cancel, keeps the enclosure on a wide ball tight. */
    acb_addmul_si(p.exponent, b, p.linear, bits);
    acb_sqr(scratch, b, bits);
    acb_addmul_arb(p.exponent, scratch, g->gaussian, bits);
    acb_exp(value, p.exponent, bits);
    if (!acb_is_one(p.times)) acb_mul(value, value, p.times, bits);
    if (!acb_is_one(p.over)) acb_div(value, value, p.over, bits);
    acb_set_d(scratch, -g->mode);
    acb_add(scratch, scratch, b, bits);
    for (int power = g->moment; power > 0; power--) acb_mul(value, value, scratch, bits);
    acb_clear(p.exponent), acb_clear(p.times), acb_clear(p.over), acb_clear(scratch);
    return 0;
}

static double log_likelihood(const group *g, double b) {
    double value = 0;
    EACH_ROW(r, g) value += g->family->log_likelihood(r, b);
    return value;
}

static double log_density(const group *g, double b) { return log_likelihood(g, b) - b * b / (2 * g->tau * g->tau); }

/* How far the likelihood is from 1. */
static double surprise(const group *g, double b) { return fabs(log_likelihood(g, b)); }

/* Negative below the mode, and not above it. */
static double falling(const group *g, double b) { return log_density(g, b - 1e-5) - log_density(g, b + 1e-5); }

static double drop(const group *g, double b) { return g->height - log_density(g, b); }

/* Where f passes `level`, between a point below it and one above it. */
static double crossing(double (*f)(const group *, double), const group *g, double level, double below, double above) {
    for (int halving = 0; halving < 100; halving++) {
        double between = (below + above) / 2;
        *(f(g, between) < level ? &below : &above) = between;
    }
    return above;
}

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return 1e6 * now.tv_sec + 1e-3 * now.tv_nsec;
}

/* A part of the range. With no spelling, the likelihood is taken to be 1 on it. */
typedef struct {
    double from, to;
    spelling *spell;
} piece;

/* Returns the microseconds taken, or infinity if Arb needs more than `most` evaluations for an integral. */
static double integrate(acb_ptr integrals, group *g, const piece pieces[2], slong most, slong goal, slong bits) {
    acb_t from, to, part;
    mag_t absolute;
    acb_init(from), acb_init(to), acb_init(part), mag_init(absolute);
    mag_set_ui_2exp_si(absolute, 1, -(goal + 4));
    acb_calc_integrate_opt_t limits;
    acb_calc_integrate_opt_init(limits);
    limits->eval_limit = most;
    _acb_vec_zero(integrals, 3);
    g->evaluations = 0;

    int failed = 0;
    double time = -microseconds();
    for (const piece *p = pieces; p < pieces + 2 && p->from != p->to; p++) {
        g->spell = p->spell;
        acb_set_d(from, fmin(p->from, p->to)), acb_set_d(to, fmax(p->from, p->to));
        for (g->moment = 0; g->moment <= 2 && !failed; g->moment++) {
            failed = acb_calc_integrate(part, evaluate, g, from, to, goal, absolute, limits, bits);
            acb_add(integrals + g->moment, integrals + g->moment, part, bits);
        }
    }
    time += microseconds();
    acb_clear(from), acb_clear(to), acb_clear(part), mag_clear(absolute);
    return failed ? INFINITY : time;
}

static void race(const char *name, group *g, int digits, slong goal, slong bits) {
    g->mode = crossing(falling, g, 0, -1e6, 1e6);
    g->height = log_density(g, g->mode);
    double negligible = digits * log(10) + 12, fastest = INFINITY;
    double low = crossing(drop, g, negligible, g->mode, -1e6), high = crossing(drop, g, negligible, g->mode, 1e6);

    /* Under a wide prior the likelihood may be 1, to all the digits, from some point on to one end. */
    int flat_above = surprise(g, high) < surprise(g, low);
    double flat = flat_above ? high : low, steep = flat_above ? low : high, edge = flat;
    if (surprise(g, flat) < exp(-negligible)) edge = crossing(surprise, g, exp(-negligible), flat, g->mode);

    acb_ptr integrals = _acb_vec_init(3);
    arb_t mean, mode;
    arb_init(mean), arb_init(mode);
    arb_set_d(mode, g->mode);
    slong most = 1000000;
    for (int split = edge != flat; split >= 0; split--) {
        for (int way = 0; way < MOST_SPELLINGS && g->family->spellings[way]; way++) {
            double cut = split ? edge : flat, time = 0;
            const piece pieces[] = {{steep, cut, g->family->spellings[way]}, {cut, flat, NULL}};
            for (int run = 0; run < RUNS && time <= 3 * fastest; run++) {
                time = integrate(integrals, g, pieces, most, goal, bits);
                if (time >= fastest || acb_rel_accuracy_bits(integrals) <= 3.2 * digits) continue;
                fastest = time;
                /* A spelling that loses its accuracy in a tail would subdivide for minutes. */
                most = 2 * g->evaluations;
                arb_div(mean, acb_realref(integrals + 1), acb_realref(integrals), bits);
                arb_add(mean, mean, mode, bits);
            }
        }
    }
    char *text = arb_get_str(mean, digits, ARB_STR_NO_RADIUS);
    printf("%s %.1f %s\n", name, fastest, text);
    flint_free(text);
    arb_clear(mean), arb_clear(mode);
    _acb_vec_clear(integrals, 3);
}

static int read_rows(group *g, slong bits) {
    for (row *r = g->rows; r < g->rows + g->count; r++) {
        if (scanf("%lu %lu %lf", &r->successes, &r->trials, &r->eta) != 3) return 0;
        g->successes += r->successes;
        arb_init(r->exp_eta);
        arb_set_d(r->exp_eta, r->eta);
        arb_exp(r->exp_eta, r->exp_eta, bits);
        if (g->family->exposure) arb_addmul_ui(g->rate, r->exp_eta, g->family->exposure(r), bits);
    }
    return 1;
}

static const family *family_named(const char *name) {
    for (size_t i = 0; i < sizeof FAMILIES / sizeof *FAMILIES; i++)
        if (strcmp(name, FAMILIES[i].name) == 0) return FAMILIES + i;
    return NULL;
}

int main(int count, char **arguments) {
    int digits = count == 2 || count == 3 ? atoi(arguments[1]) : 0;
    const family *chosen = count == 3 ? family_named(arguments[2]) : FAMILIES;
    if (digits < 1 || !chosen) {
        fputs("usage: arb_groups DIGITS [FAMILY]\n", stderr);
        return 2;
    }
    slong goal = 6 + (slong)(digits * log2(10)), bits = goal + 40;
    char name[100];
    for (group g = {0}; scanf("%99s %lf %d", name, &g.tau, &g.count) == 3; g = (group){0}) {
        g.family = chosen;
        arb_init(g.rate);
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
        for (int i = 0; i < g.count; i++) arb_clear(g.rows[i].exp_eta);
        arb_clear(g.gaussian), arb_clear(g.rate);
        free(g.rows);
    }
    return 0;
}
