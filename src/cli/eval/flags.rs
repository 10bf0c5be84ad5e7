//! A spec's keys as flags. They are read by the spec's own reader, so the two cannot disagree.

use super::super::Failure;
use crate::golden::Kind;
use crate::golden::yaml::{Entry, Node, Reader, Value};
use crate::spec::{RangeAllowance, Settings, keys_of, read_settings};

/// Keys and values as a spec would hold them.
#[derive(Default)]
struct Keys<'a>(Vec<Entry<'a>>);

fn node(value: Value) -> Node {
    Node { line: 1, value }
}

fn scalar(text: &str) -> Node<'_> {
    node(Value::Scalar { text: text.into(), quoted: true })
}

impl<'a> Keys<'a> {
    fn one(self, key: &'a str, text: Option<&'a String>) -> Self {
        self.with(key, text.map(|text| scalar(text)))
    }

    fn list(self, key: &'a str, texts: &'a [String]) -> Self {
        let items = || node(Value::List(texts.iter().map(|text| scalar(text)).collect()));
        self.with(key, (!texts.is_empty()).then(items))
    }

    fn maps(self, key: &'a str, maps: impl Iterator<Item = Self>) -> Self {
        self.with(key, Some(node(Value::List(maps.map(Self::into_node).collect()))))
    }

    fn yaml(self, key: &'a str, text: &'a str) -> Result<Self, Failure> {
        let value = Reader::value(text)
            .map_err(|fault| Failure::BadInput(format!("--{key}: {}", fault.cause)))?;
        Ok(self.with(key, Some(value)))
    }

    fn with(mut self, key: &'a str, value: Option<Node<'a>>) -> Self {
        self.0.extend(value.map(|node| Entry { key: key.into(), line: 1, node }));
        self
    }

    fn into_node(self) -> Node<'a> {
        node(Value::Map(self.0))
    }

    fn read(self, kind: Kind) -> Result<Settings, Failure> {
        Ok(read_settings(
            &self.into_node(),
            kind.name(),
            keys_of(kind),
            &mut RangeAllowance::default(),
        )?)
    }
}

#[derive(clap::Args)]
struct PredictorFlags {
    /// The linear predictor, without the random intercept
    #[arg(long, allow_hyphen_values = true)]
    eta: Option<String>,
    /// In place of --eta: the probability whose exact logit it is
    #[arg(long, allow_hyphen_values = true, value_name = "P")]
    probability: Option<String>,
}

impl PredictorFlags {
    fn add_to<'a>(&'a self, keys: Keys<'a>) -> Keys<'a> {
        keys.one("eta", self.eta.as_ref()).one("probability", self.probability.as_ref())
    }
}

#[derive(clap::Args)]
struct SpreadFlags {
    /// The standard deviation of the random intercept
    #[arg(long, allow_hyphen_values = true)]
    tau: Option<String>,
    /// In place of --tau: its square
    #[arg(long, allow_hyphen_values = true)]
    tau2: Option<String>,
}

impl SpreadFlags {
    fn add_to<'a>(&'a self, keys: Keys<'a>) -> Keys<'a> {
        keys.one("tau", self.tau.as_ref()).one("tau2", self.tau2.as_ref())
    }
}

#[derive(clap::Args)]
pub struct GroupFlags {
    /// The successes in each row, such as 1 or 1,0,0
    #[arg(
        long,
        value_name = "Y",
        value_delimiter = ',',
        allow_hyphen_values = true,
        required_unless_present = "rows"
    )]
    successes: Vec<String>,
    /// The trials, for all rows or for each [default: 1]
    #[arg(long, value_name = "M", value_delimiter = ',', allow_hyphen_values = true)]
    trials: Vec<String>,
    /// The linear predictor without the random intercept, for all rows or for each
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    eta: Vec<String>,
    /// In place of --eta: the probability whose exact logit it is
    #[arg(long, value_name = "P", value_delimiter = ',', allow_hyphen_values = true)]
    probability: Vec<String>,
    /// The rows as in a spec: '[{successes: 1, eta: 0}, {successes: 0, probability: 0.2}]'
    #[arg(long, value_name = "YAML", conflicts_with_all = ["successes", "trials", "eta", "probability"])]
    rows: Option<String>,
    #[command(flatten)]
    spread: SpreadFlags,
    /// Add the adaptive Gauss-Hermite rules with these numbers of points
    #[arg(long, value_name = "K", value_delimiter = ',')]
    agq: Vec<String>,
    /// Add the density and its derivatives at these values of b
    #[arg(long, value_name = "B", value_delimiter = ',', allow_hyphen_values = true)]
    at: Vec<String>,
}

impl GroupFlags {
    pub fn settings(&self) -> Result<Settings, Failure> {
        let keys = self.spread.add_to(Keys::default()).list("agq", &self.agq).list("at", &self.at);
        if let Some(rows) = &self.rows {
            return keys.yaml("rows", rows)?.read(Kind::Group);
        }
        // Only --successes sets the number of rows, so `--eta 0,5` with a decimal comma is an error.
        let count = self.successes.len();
        let columns = [
            ("successes", &self.successes),
            ("trials", &self.trials),
            ("eta", &self.eta),
            ("probability", &self.probability),
        ];
        if let Some((key, column)) =
            columns.iter().find(|(_, column)| column.len() > 1 && column.len() != count)
        {
            let cause = format!("--{key} has {} values, but --successes has {count}", column.len());
            return Err(Failure::BadInput(cause));
        }
        let row = |i: usize| {
            columns.iter().fold(Keys::default(), |row, (key, column)| {
                row.one(key, column.get(i).or(column.first()))
            })
        };
        keys.maps("rows", (0..count).map(row)).read(Kind::Group)
    }
}

#[derive(clap::Args)]
pub struct MarginalFlags {
    #[command(flatten)]
    predictor: PredictorFlags,
    #[command(flatten)]
    spread: SpreadFlags,
    /// The conditional slope [default: 1]
    #[arg(long, allow_hyphen_values = true)]
    beta1: Option<String>,
    /// Add the Taylor series through these even powers of tau
    #[arg(long, value_name = "K", value_delimiter = ',')]
    orders: Vec<String>,
}

impl MarginalFlags {
    pub fn settings(&self) -> Result<Settings, Failure> {
        let keys = self.spread.add_to(self.predictor.add_to(Keys::default()));
        keys.one("beta1", self.beta1.as_ref()).list("orders", &self.orders).read(Kind::Marginal)
    }
}

#[derive(clap::Args)]
pub struct WorkingFlags {
    /// The successes
    #[arg(long, value_name = "Y", allow_hyphen_values = true)]
    successes: String,
    /// The trials [default: 1]
    #[arg(long, value_name = "M", allow_hyphen_values = true)]
    trials: Option<String>,
    #[command(flatten)]
    predictor: PredictorFlags,
}

impl WorkingFlags {
    pub fn settings(&self) -> Result<Settings, Failure> {
        let keys = Keys::default()
            .one("successes", Some(&self.successes))
            .one("trials", self.trials.as_ref());
        self.predictor.add_to(keys).read(Kind::Working)
    }
}

#[derive(clap::Args)]
struct ClusterFlags {
    /// The covariate of each row of a cluster, such as 0,1
    #[arg(
        long,
        value_delimiter = ',',
        allow_hyphen_values = true,
        required_unless_present = "clusters"
    )]
    x: Vec<String>,
    /// The trials in each row [default: 1]
    #[arg(long, value_name = "M")]
    trials: Option<String>,
    /// In place of --x, several sorts of cluster: '[{x: [0, 0]}, {x: [1, 1], trials: 2, weight: 3}]'
    #[arg(long, value_name = "YAML", conflicts_with_all = ["x", "trials"])]
    clusters: Option<String>,
}

impl ClusterFlags {
    fn keys(&self) -> Result<Keys<'_>, Failure> {
        let cluster = Keys::default().list("x", &self.x).one("trials", self.trials.as_ref());
        match &self.clusters {
            Some(clusters) => Keys::default().yaml("clusters", clusters),
            None => Ok(Keys::default().maps("clusters", std::iter::once(cluster))),
        }
    }
}

#[derive(clap::Args)]
pub struct TruthFlags {
    #[command(flatten)]
    clusters: ClusterFlags,
    /// The true intercept
    #[arg(long, allow_hyphen_values = true)]
    beta0: String,
    /// The true slope
    #[arg(long, allow_hyphen_values = true)]
    beta1: String,
    #[command(flatten)]
    spread: SpreadFlags,
}

impl TruthFlags {
    pub fn settings(&self) -> Result<Settings, Failure> {
        self.keys()?.read(Kind::Bias)
    }

    fn keys(&self) -> Result<Keys<'_>, Failure> {
        let keys = self.spread.add_to(self.clusters.keys()?);
        Ok(keys.one("beta0", Some(&self.beta0)).one("beta1", Some(&self.beta1)))
    }
}

#[derive(clap::Args)]
pub struct BiasFlags {
    #[command(flatten)]
    truth: TruthFlags,
    /// exact, laplace, agq-K, pql-ml, pql-mass or glm
    #[arg(long)]
    method: String,
    /// Take the root found from this tau, where there are several; or '{tau: 3, beta: [-1, 1]}'
    #[arg(long, value_name = "TAU", allow_hyphen_values = true)]
    start: Option<String>,
}

impl BiasFlags {
    pub fn settings(&self) -> Result<Settings, Failure> {
        let keys = self.truth.keys()?.one("method", Some(&self.method));
        let keys = match &self.start {
            Some(map) if map.starts_with('{') => keys.yaml("start", map)?,
            tau => {
                let map = || Keys::default().one("tau", tau.as_ref()).into_node();
                keys.with("start", tau.is_some().then(map))
            }
        };
        keys.read(Kind::Bias)
    }
}
