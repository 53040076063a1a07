"""What Doxygen misreads is corrected without the source text, alike from XML and from pages."""

import pytest
from documented_code import Code, document

pytestmark = pytest.mark.tools

SOURCES = {
    "using.hpp": """namespace net {
class Port { public: void open(); struct Pin {}; };
class SerialPort : public Port { public: int baud; };
template <class T> struct Box { T item; };
int connect(int);
}
using net::Port;
using net::SerialPort;
using net::Box;
namespace app {
using net::connect;
class Modem : public SerialPort { public: Box<Port> ports; };
}
namespace one { struct Twin { int a; }; } namespace two { struct Twin { int b; }; }
""",
    "tolerance.hpp": """namespace lab {
struct First {};
struct Tolerance { double margin; };
template <class T> struct Range { T low; };
}
""",
    "all.hpp": '#include "tolerance.hpp"\nusing lab::Tolerance;\nusing lab::Range;\n',
    "groups.hpp": """/** @defgroup io Input and output */
namespace store {
struct Buffer {};
/** A file. */
class File {
 public:
  /** Reads it. @ingroup io */
  Buffer read(int count) const;
  /** The bytes read ahead. @ingroup io */
  Buffer ahead;
};
/** @name Operations
 * @{ */
/** Swaps. @relates File */
void swap(File&);
/** @} */
}
""",
    "annotated.hpp": """#define REGISTER(type) void register_one(type)
namespace db {
REGISTER(int);
struct Table {};
struct Cache {
  int mu;
  Table* table GUARDED_BY(mu);
  int hits GUARDED_BY(mu) = 0;
  unsigned int CRC(int seed);
  API Table LOAD(int id);
};
}
""",
    "trailing.hpp": """namespace geo {
struct Size {};
struct Box {
  auto size() const -> Size;
  virtual auto clone() const -> Box* = 0;
  auto fits(Size s) const noexcept(sizeof(Size) > 1) -> bool;
};
}
""",
    "grid.f90": """module grid
  type :: cell
    real(kind=8) :: area
    character(len=16) :: name
  end type cell
  type :: mesh
    type(cell), allocatable :: cells(:)
    integer :: count
  end type mesh
  interface operator(==)
    module procedure same
  end interface
  interface compare
    module procedure same
  end interface
contains
  logical function same(a, b)
    type(cell), intent(in) :: a, b
  end function same
end module grid
""",
    "Wallet.java": "public class Wallet {\n  record Card(int cents) {}\n  public void pay() {}\n}\n",
}


@pytest.fixture(scope="module", params=["1.9.4", "1.18.0"])
def docs(request, tmp_path_factory):
    settings = {"GENERATE_HTML": True, "HAVE_DOT": True, "UML_LOOK": True, "HIDE_UNDOC_RELATIONS": False}
    quick = dict.fromkeys(("INCLUDE_GRAPH", "GRAPHICAL_HIERARCHY", "GROUP_GRAPHS"), False)
    return document(tmp_path_factory.mktemp("misread"), SOURCES, request.param, **settings, **quick)


@pytest.fixture(scope="module", params=["", "xml", "html"])
def code(request, docs):
    return Code(docs / request.param)


def test_a_using_declaration_makes_no_second_class_or_function(code):
    assert [code.all(name) for name in ("Port", "Port::Pin", "SerialPort", "Box", "app::connect")] == [[]] * 5
    assert code.links("net::SerialPort", "bases") == ["net::Port"]
    assert code.links("app::Modem", "bases") == ["net::SerialPort"]
    assert code.links("app::Modem#ports", "of_type", "indirect")["net::Port"] is True


def test_a_using_declaration_in_another_file_leaves_a_class_in_its_namespace(code):
    assert (code.all("Tolerance"), code.all("Range")) == ([], [])
    assert code.names("Member", "lab") == ["lab::Range#low", "lab::Tolerance#margin"]


def test_namesakes_on_one_line_stay_apart(code):
    assert code.names("Member", "one") + code.names("Member", "two") == ["one::Twin#a", "two::Twin#b"]


def test_a_member_in_a_group_has_its_signature_and_types(code):
    assert code["store::File#read"].signatures == ("public Buffer read(int count) const",)
    assert (
        code.links("store::File#read", "mentions")
        == code.links("store::File#ahead", "of_type")
        == ["store::Buffer"]
    )
    assert code.all("store::File::read") == []


def test_a_related_function_in_a_name_group_is_no_method(code):
    assert (code.names("Method", "store"), code.names("Function", "store")) == (
        ["store::File#read"],
        ["store::swap"],
    )


def test_a_field_with_an_annotation_macro_is_a_field(code):
    assert code.names("Member", "db") == ["db::Cache#hits", "db::Cache#mu", "db::Cache#table"]
    assert code.names("Method", "db") == ["db::Cache#CRC", "db::Cache#LOAD"]
    assert code.links("db::Cache#table", "of_type") == ["db::Table"]
    assert not code["db::Cache"].abstract


def test_the_use_of_a_macro_is_no_function(code):
    assert (code.names("Function", "db"), code["REGISTER"].kind) == ([], "macro")


def test_a_trailing_result_is_written_in_front(code):
    assert [code[name].signatures[0].replace(" =0", "=0") for name in code.names("Method", "geo")] == [
        "public virtual Box * clone() const=0",
        "public bool fits(Size s) const noexcept(sizeof(Size) > 1)",
        "public Size size() const",
    ]
    assert code.links("geo::Box#size", "mentions", "roles") == {"geo::Size": ("returns",)}


def test_fortran_interfaces_and_intrinsics_are_no_types(code):
    assert {name: code[name].kind for name in code.names("Type", "grid")} == {
        "grid::cell": "struct",
        "grid::mesh": "struct",
    }
    assert code.links("grid::mesh#cells", "of_type", "indirect") == {"grid::cell": False}
    assert [
        type_.name for type_ in code.snapshot.types.values() if type_.name.startswith(("real", "int", "char"))
    ] == []


def test_a_record_is_no_method(code):
    assert code.names("Method", "Wallet") == ["Wallet#pay"]
