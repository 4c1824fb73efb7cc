"""Insurance and risk settings for KNN problems, each with plausible ranges."""

from dataclasses import dataclass

from ....numbers import Number
from ....randomness import Draw


@dataclass(frozen=True)
class Predictor:
    name: str
    low: str
    high: str
    step: str = "1"

    def draw(self, draw: Draw) -> Number:
        return draw.number(self.low, self.high, self.step)


@dataclass(frozen=True)
class Story:
    """The first two predictors share a scale. The third dwarfs them, so it needs scaling."""

    text: str
    classes: tuple[str, ...]
    predictors: tuple[Predictor, Predictor, Predictor]
    prevalence: tuple[str, str] = ("0.02", "0.20")
    """The range of the first class's share of the population."""


def _story(
    text: str,
    classes: str,
    *predictors: tuple[str, ...],
    prevalence: tuple[str, str] = ("0.05", "0.20"),
) -> Story:
    first, second, third = (Predictor(*fields) for fields in predictors)
    return Story(text, tuple(classes.split(", ")), (first, second, third), prevalence)


TWO_CLASSES = (
    _story(
        "An auto insurer screens each new claim for fraud by comparing it with settled claims.",
        "fraudulent, legitimate",
        ("Days to report", "0", "9"),
        ("Prior claims", "0", "6"),
        ("Amount", "1000", "9000", "500"),
        prevalence=("0.02", "0.12"),
    ),
    _story(
        "A life insurer predicts whether a policy will lapse at its next anniversary.",
        "lapse, renew",
        ("Years in force", "1", "10"),
        ("Late payments", "0", "7"),
        ("Premium", "400", "2400", "100"),
    ),
    _story(
        "A lender predicts whether a new borrower will default within two years.",
        "default, repay",
        ("Open accounts", "1", "9"),
        ("Years employed", "0", "9"),
        ("Credit score", "560", "800", "10"),
        prevalence=("0.02", "0.10"),
    ),
    _story(
        "A health plan predicts whether a discharged member will be readmitted within a month.",
        "readmitted, recovered",
        ("Days in hospital", "1", "10"),
        ("Medications", "0", "9"),
        ("Age", "30", "90", "5"),
        prevalence=("0.10", "0.20"),
    ),
    _story(
        "A workers' compensation insurer predicts whether a new claim will go to court.",
        "litigated, settled",
        ("Weeks off work", "1", "10"),
        ("Doctor visits", "1", "9"),
        ("Weekly wage", "600", "1800", "100"),
    ),
    _story(
        "A home insurer decides from inspection records whether a roof is likely to fail.",
        "failing, sound",
        ("Years since repair", "1", "10"),
        ("Hailstorms", "0", "7"),
        ("Area", "1200", "3200", "100"),
    ),
    _story(
        "A cyber insurer predicts whether an applicant will suffer a breach next year.",
        "breached, secure",
        ("Weeks to patch", "1", "9"),
        ("Vendors", "1", "10"),
        ("Employees", "50", "950", "50"),
    ),
    _story(
        "An annuity provider predicts whether a contract will be surrendered early.",
        "surrendered, kept",
        ("Years held", "1", "10"),
        ("Withdrawals", "0", "7"),
        ("Account value", "20000", "90000", "5000"),
        prevalence=("0.04", "0.12"),
    ),
    _story(
        "A fleet insurer uses telematics to predict whether a driver will have a crash this year.",
        "crash, no crash",
        ("Hard brakes", "0", "9"),
        ("Night trips", "0", "9"),
        ("Weekly miles", "200", "1200", "50"),
    ),
    _story(
        "A crop insurer predicts whether a farm's yield will fall short of its guarantee.",
        "shortfall, adequate",
        ("Dry weeks", "0", "9"),
        ("Frost days", "0", "8"),
        ("Acres", "200", "1800", "100"),
        prevalence=("0.10", "0.25"),
    ),
    _story(
        "A marine insurer predicts whether a shipment will arrive damaged.",
        "damaged, intact",
        ("Weeks at sea", "1", "8"),
        ("Transfers", "0", "7"),
        ("Tons", "50", "650", "50"),
        prevalence=("0.02", "0.10"),
    ),
    _story(
        "A claims department predicts whether a closed injury claim will be reopened.",
        "reopened, closed",
        ("Months open", "1", "10"),
        ("Treatments", "1", "9"),
        ("Paid", "2000", "18000", "1000"),
    ),
    _story(
        "A surety company predicts whether a contractor will finish a bonded project late.",
        "late, on time",
        ("Open projects", "1", "9"),
        ("Change orders", "0", "9"),
        ("Planned days", "90", "540", "30"),
        prevalence=("0.10", "0.30"),
    ),
)
THREE_CLASSES = (
    _story(
        "An underwriter assigns each life applicant to a rating class.",
        "substandard, preferred, standard",
        ("Prescriptions", "0", "8"),
        ("Exercise hours", "0", "9"),
        ("Cholesterol", "150", "280", "10"),
    ),
    _story(
        "A claims department sorts new claims by how complex they will be.",
        "complex, moderate, simple",
        ("Parties", "1", "8"),
        ("Documents", "1", "10"),
        ("Reserve", "1000", "15000", "1000"),
    ),
    _story(
        "A reinsurer grades commercial buildings by their fire risk.",
        "high, medium, low",
        ("Floors", "1", "9"),
        ("Miles to station", "1", "9"),
        ("Occupants", "20", "400", "20"),
    ),
)
RESPONSES = (
    (
        TWO_CLASSES[4],
        "An actuary predicts the cost of a workers' compensation claim, in thousands, from similar claims.",
        Predictor("Cost", "4", "48"),
    ),
    (
        TWO_CLASSES[3],
        "A health plan predicts a member's days of home care from similar members.",
        Predictor("Care days", "2", "30"),
    ),
    (
        TWO_CLASSES[5],
        "A home insurer predicts the cost of a roof claim, in hundreds, from similar roofs.",
        Predictor("Cost", "15", "95"),
    ),
    (
        TWO_CLASSES[8],
        "A fleet insurer predicts a driver's annual loss, in hundreds, from similar drivers.",
        Predictor("Loss", "3", "40"),
    ),
)
"""For regression: the story whose predictors it borrows, its own text, and its response."""
CATEGORIES = (
    (
        "An auto insurer predicts from four yes-or-no traits whether a policy will have a claim.",
        ("claim, no claim"),
        ("Urban", "Garaged", "Commutes", "Under 25"),
    ),
    (
        "A travel insurer predicts from four yes-or-no traits whether a trip will be canceled.",
        ("canceled, taken"),
        ("Overseas", "Winter", "Group", "Cruise"),
    ),
)
