#include "hostile/jobs.hpp"
#include "program.hpp"

namespace edgewise {
namespace {

using Limits = Program;

TEST_F(Limits, EachHostileFileIsRefusedByTheNameOfItsLimit) {
    for (const hostile::Job& job : hostile::jobs(1 << 18)) {
        hostile::lay_out(job, folder.path());
        EXPECT_TRUE(rejects(job.arguments, job.refusal)) << job.name;
    }
}

}  // namespace
}  // namespace edgewise
