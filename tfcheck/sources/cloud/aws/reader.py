"""Answer a query by following its kind's recipe."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from tfcheck.knowledge.schema_registry import kind_subject
from tfcheck.model.cloud import CONFIG_MARK, KIND_MARK, NAME_MARK, Candidate, CloudObject, CloudOptions, CloudQuery
from tfcheck.model.values import Json, JsonMap, integer, is_redacted, mapping, sequence, text
from tfcheck.sources.cloud.aws.clients import Clients, Connection
from tfcheck.sources.cloud.aws.expressions import SPELLINGS, evaluate, evaluate_all
from tfcheck.sources.cloud.aws.faults import RefusedError
from tfcheck.sources.cloud.aws.place import place_of, require_account
from tfcheck.sources.cloud.aws.recipes import Recipe, Search, fallbacks, recipes
from tfcheck.sources.cloud.aws.trail import recent_writes
from tfcheck.sources.cloud.calls import Caller, ReadError

_NOT_IN_CLOUD_CONTROL = ["TypeNotFoundException", "UnsupportedActionException"]


class AwsReader:
    """One instance serves every thread. It loads boto3 and the credentials only when it is first asked to read."""

    def __init__(self, options: CloudOptions, caller: Caller, remember_secret: Callable[[str], None]) -> None:
        self._clients = Clients(options, caller, remember_secret)
        self._reads_trail = options.cloudtrail

    def compares_fields(self, query: CloudQuery) -> bool:
        """Whether a read tells more than that the object exists."""
        return _recipe_for(query) is not None and query.terraform_type not in fallbacks()

    def sign_in(self, query: CloudQuery) -> JsonMap:
        """A provider block for the plugin, with the identity that any other read would have."""
        place = place_of(query, regional=False)
        connection = self._clients.connect(query, place.region)
        require_account(place, connection.account())
        return {"region": place.region, **connection.keys._asdict()}

    def read(self, query: CloudQuery) -> CloudObject:
        recipe = _recipe_for(query)
        if recipe is None:
            return CloudObject("cloud", "unsupported", "there is no reader for this kind")
        answer = CloudObject(recipe.call.name, "unidentified", "the evidence has no usable identifier")
        search = recipe.search if query.marks else None
        if not search and not _identifiers(recipe, query, "aws:sts:us-east-1:000000000000"):
            return answer
        place = place_of(query, recipe.regional)
        connection = self._clients.connect(query, place.region)
        account = connection.account()
        require_account(place, account)
        home = f"{place.partition}:{recipe.call.service}:{place.region if recipe.regional else ''}:{account}"
        identifiers = _identifiers(recipe, query, home)
        if identifiers:
            try:
                answer = _read(connection, recipe, query, identifiers)
            except RefusedError as error:
                if error.is_one_of(_NOT_IN_CLOUD_CONTROL):
                    return CloudObject(recipe.call.name, "unsupported", "Cloud Control cannot read this kind here")
                raise
        answer.is_conclusive = bool(place.account.number) and query.account.number in ("", account)
        if answer.outcome == "absent":
            answer.reason += f" in account {account}" + (f", region {place.region}" if recipe.regional else "")
            answer.reason += "" if place.account.number else "; the evidence does not name its account"
        if search:
            with _gap(answer, "the search by tags"):
                answer.candidates = _candidates(connection.sharing(), recipe, search, query)
                answer.tagged = [each.external_name for each in answer.candidates]
        if self._reads_trail and identifiers:
            with _gap(answer, "CloudTrail"):
                logged_as = text(evaluate(recipe.logged_as, _evidence(query, home)))
                names = [logged_as] if logged_as else list(identifiers.values())
                arn = text(answer.attributes.get("arn") or query.recorded.get("arn"))
                answer.calls, whole = recent_writes(connection, recipe, names, arn, place)
                if not whole and not answer.calls:
                    answer.gaps.append("CloudTrail: only the newest events were read, and none is about this resource")
        return answer

    def close(self) -> None:
        self._clients.close()


def _recipe_for(query: CloudQuery) -> Recipe | None:
    if query.terraform_type:
        is_aws = query.terraform_type.startswith("aws_")
        return (recipes().get(query.terraform_type) or fallbacks().get(query.terraform_type)) if is_aws else None
    return recipes().get(kind_subject(query.identity)) if ".aws." in query.identity.group else None


@contextmanager
def _gap(answer: CloudObject, part: str) -> Iterator[None]:
    try:
        yield
    except ReadError as error:
        answer.gaps.append(f"{part}: {error}")


def _evidence(query: CloudQuery, home: str) -> JsonMap:
    """The values that a recipe's expressions can use. `home` is the middle of an ARN, which some kinds need."""
    return {
        "external_name": query.external_name,
        "recorded": _scalars(query.recorded),
        "known": _scalars(query.wanted) | _scalars(query.recorded),
        "arn_prefix": f"arn:{home}:",
    }


def _identifiers(recipe: Recipe, query: CloudQuery, home: str) -> dict[str, str] | None:
    evidence, found = _evidence(query, home), {}
    for name, candidates in recipe.identifiers.items():
        shape = (recipe.id_shape if name == "id" else "") or ".{1,2048}"
        values = [value for each in candidates if (value := text(evaluate(each, evidence)))]
        usable = [each for each in values if not is_redacted(each) and each.isprintable() and re.fullmatch(shape, each)]
        if usable:
            found[name] = usable[0]
        elif values or name not in recipe.optional:
            return None
    return found


def _scalars(values: JsonMap) -> dict[str, str]:
    return {name: text(value) for name, value in values.items() if text(value)}


def _find(connection: Connection, recipe: Recipe, identifiers: JsonMap) -> JsonMap | None:
    """The identifiers, with the object as `it`."""
    scope = dict(identifiers)
    if recipe.before:
        response = connection.sharing().whole(recipe.before, scope)
        if not response:
            return None
        scope |= evaluate_all(recipe.before.attributes, response)
    for page in connection.pages(recipe.call, scope):
        candidates = evaluate(recipe.object, page)
        if candidates is None:  # an empty list says that there is none; no list at all says nothing
            raise ReadError(f"the answer to {recipe.call.name} does not have the documented format")
        for candidate in sequence(candidates):
            if not recipe.where or evaluate(recipe.where, scope | {"it": candidate}):
                return scope | {"it": candidate}
    return None


def _read(connection: Connection, recipe: Recipe, query: CloudQuery, identifiers: JsonMap) -> CloudObject:
    scope = _find(connection, recipe, identifiers)
    if scope is None:
        return CloudObject(recipe.call.name, "absent", f"{identifiers['id']} was not found")
    found, status = scope["it"], text(evaluate(recipe.status, scope["it"]))
    if status in recipe.gone:
        return CloudObject(recipe.call.name, "absent", f"{identifiers['id']} is {status}", status=status)
    answer = CloudObject(
        recipe.call.name,
        "present",
        attributes=evaluate_all(recipe.call.attributes, found),
        external_name=text(evaluate(recipe.external_name, scope | {"external_name": query.external_name})),
        status=status,
        status_message=text(evaluate(recipe.status_message, found)),
    )
    for call in recipe.then:
        if not call.when or evaluate(call.when, scope):
            with _gap(answer, ", ".join(call.attributes)):
                answer.attributes |= evaluate_all(call.attributes, connection.whole(call, scope))
    answer.attributes = _respelled(answer.attributes, recipe, query)
    return answer


def _respelled(attributes: JsonMap, recipe: Recipe, query: CloudQuery) -> JsonMap:
    respelled = {
        name: SPELLINGS[spelling](text(attributes[name]), text(query.wanted.get(name) or query.recorded.get(name)))
        for name, spelling in recipe.spellings.items()
        if name in attributes
    }
    return {name: value for name, value in (attributes | respelled).items() if value is not None}


def _candidates(connection: Connection, recipe: Recipe, search: Search, query: CloudQuery) -> list[Candidate]:
    values = {"name": query.marks[NAME_MARK], "kind": query.marks[KIND_MARK]}
    if not all(re.fullmatch(r"[\w.:-]+", each) for each in values.values()):  # EC2 reads * and ? as wildcards
        raise ReadError("the resource's tags are not plain names")
    found = {}
    # The tagging API also lists objects that were deleted, so each one is read.
    for each in evaluate(search.ids, connection.whole(search.call, values)) or []:
        scope = _find(connection, recipe, {"id": each})
        if scope is None or text(evaluate(recipe.status, scope["it"])) in recipe.gone:
            continue
        attributes = evaluate_all(recipe.call.attributes, scope["it"])
        for call in recipe.then:
            if "tags" in call.attributes:
                attributes |= evaluate_all(call.attributes, connection.whole(call, scope))
        if _carries(mapping(attributes.pop("tags", None)), query):
            name = text(evaluate(recipe.external_name, scope | {"external_name": query.external_name}))
            created = _seconds(evaluate(recipe.created, scope["it"]))
            found[name] = Candidate(name, created, _respelled(attributes, recipe, query))
    return [found[name] for name in sorted(found)]


def _carries(tags: JsonMap, query: CloudQuery) -> bool:
    """Whether the tags fit the resource. Old providers set none for the ProviderConfig, so that one may be missing."""
    return all(tags.get(key, value if key == CONFIG_MARK else None) == value for key, value in query.marks.items())


def _seconds(moment: Json) -> float | None:
    """The time in seconds. botocore parses most times, and SQS gives seconds as text."""
    return moment.timestamp() if isinstance(moment, datetime) else integer(moment) or None
