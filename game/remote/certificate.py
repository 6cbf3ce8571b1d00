"""The host's own certificate. No authority signs it: the invitation carries its fingerprint."""

import hashlib
import ssl
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import NameOID

from game.remote.invitation import FINGERPRINT_BYTES
from game.storage.files import write_whole
from game.storage.folders import home

_PEM, _DER = serialization.Encoding.PEM, serialization.Encoding.DER


def fingerprint_of(certificate: bytes) -> bytes:
    return hashlib.sha256(certificate).digest()[:FINGERPRINT_BYTES]


def host_context() -> tuple[ssl.SSLContext, bytes]:
    """With its fingerprint. The key is kept, so that invitations last from one day to the next."""
    path = home() / "host.pem"
    with suppress(OSError, ValueError):
        return _loaded(path)
    write_whole(path, _new_key_and_certificate(), private=True)
    return _loaded(path)


def _loaded(path: Path) -> tuple[ssl.SSLContext, bytes]:
    certificate = x509.load_pem_x509_certificate(path.read_bytes())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0  # No session is ever resumed.
    context.load_cert_chain(path)
    return context, fingerprint_of(certificate.public_bytes(_DER))


def _new_key_and_certificate() -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Halfsecond")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=datetime(2020, 1, 1, tzinfo=UTC),
        not_valid_after=datetime(9999, 12, 31, tzinfo=UTC),
    ).sign(key, hashes.SHA256())
    plain = serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    return key.private_bytes(_PEM, *plain) + certificate.public_bytes(_PEM)
